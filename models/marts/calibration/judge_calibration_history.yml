models:
  - name: judge_calibration_history
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per contract, criterion, task and month of use. It catches a model that changed behind an
      unchanged name.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_calibration_history_grain
          arguments: {columns: [contract_id, criterion, task, month]}
    columns:
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise (verdicts on pairs) or pointwise (scores of items).
      - name: month
        data_type: date
        description: The first day of the month, in UTC. Calls without a time are left out.
      - name: call_count
        data_type: bigint
        description: Calls in the month.
      - name: labeled_verdicts
        data_type: bigint
        description: The month's verdicts behind kappa.
      - name: kappa
        data_type: double
        description: Kappa of the month's verdicts against people.
      - {name: kappa_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: kappa_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: kappa_change
        data_type: double
        description: Kappa minus that of the latest earlier month with one.
      - name: kappa_margin
        data_type: double
        description: The raters' own margin of error for kappa. With one rater, that of the two months' kappas.
      - name: shared_count
        data_type: bigint
        description: Verdicts on items, or orders of a pair, that it also judged in an earlier month.
      - name: mean_shift
        data_type: double
        description: Their mean change of score since they were last judged.
      - {name: mean_shift_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: mean_shift_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: has_kappa_moved
        data_type: boolean
        description: Whether kappa changed by more than the margin.
      - name: has_shifted
        data_type: boolean
        description: >-
          Whether the whole interval of the shift is beyond the drift limit. A case is followed across experiments only if its labels
          name no experiment.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
