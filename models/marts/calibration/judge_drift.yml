models:
  - name: judge_drift
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, criterion, task and change of contract. The figures are over items that both
      contracts scored.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_drift_grain
          arguments: {columns: [experiment_id, contract_id, criterion, task, changed_field]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise (verdicts on pairs) or pointwise (scores of items).
      - name: changed_field
        data_type: string
        description: >-
          judge_model_id, rubric_version or prompt_template_hash if that alone changed, else several. Contracts are put in order of
          first use, or of name if the log has no times. Each is compared with the latest earlier one that differs only in the model,
          only in the rubric, or only in the template. If there is none, it is compared with the latest earlier one, and changed_field
          is several. A judge of another or an unknown family counts as earlier only if it had stopped first.
      - name: previous_contract_id
        data_type: string
        description: The earlier contract's id.
      - name: previous_judge_model_id
        data_type: string
        description: The earlier contract's judge.
      - name: previous_rubric_version
        data_type: string
        description: The earlier contract's rubric.
      - name: previous_prompt_template_hash
        data_type: string
        description: The earlier contract's prompt template.
      - name: is_succession
        data_type: boolean
        description: True only if the times show that this judge or rubric replaced the earlier one, and did not run beside it.
      - name: shared_count
        data_type: bigint
        description: Pairs or items that both scored.
      - name: mean_before
        data_type: double
        description: Their mean score under the earlier contract, from 0 to 1. For pairs, B's.
      - name: mean_after
        data_type: double
        description: Their mean score under this contract.
      - name: mean_shift
        data_type: double
        description: After minus before.
      - {name: mean_shift_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: mean_shift_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: spread_ratio
        data_type: double
        description: Standard deviation after over before. Under 1, the scores have narrowed.
      - name: verdict_change_rate
        data_type: double
        description: Share whose winner, or whose pass or fail, changed.
      - {name: verdict_change_rate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: verdict_change_rate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: kappa_before
        data_type: double
        description: Kappa against people on the shared items, under the earlier contract.
      - name: kappa_after
        data_type: double
        description: The same under this contract.
      - name: kappa_drop
        data_type: double
        description: kappa_before less kappa_after. The interval takes the two as independent, which widens it.
      - {name: kappa_drop_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: kappa_drop_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
