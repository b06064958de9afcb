models:
  - name: judge_audit
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per comparison and check or, for scores, per experiment, contract, criterion and check. The
      scorecard of the judge. For scores, comparison_id and the models are null.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_audit_grain
          arguments: {columns: [experiment_id, contract_id, criterion, comparison_id, check_name]}
    columns:
      - {name: comparison_id, data_type: string, description: "{{ doc('judge_comparison_id') }}"}
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise (verdicts on pairs) or pointwise (scores of items).
      - name: check_name
        data_type: string
        description: position, verbosity, self_preference, format, drift, human_agreement, contract or judge_health.
      - name: effect
        data_type: double
        description: The measured size. A kappa for human_agreement, days since calibration for contract, else a fraction. The advice explains a null.
      - {name: effect_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: effect_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: effect_limit
        data_type: double
        description: The largest effect that passes. For human_agreement, the smallest.
      - name: observations
        data_type: bigint
        description: Pairs, items or calls behind the effect. Checks share them, so do not sum it.
      - name: status
        data_type: string
        description: >-
          pass: The estimate is within the limit. warn: The estimate is past the limit, but that may be chance. fail: The whole interval
          is past the limit. too_few: There are under 30 observations or effective prompts. Agreement with people can fail from 10
          labels on. not_measured: An input is missing, and the advice says which. position fails only if the flips favour one slot, at
          p < 0.01. Without labels, verbosity warns 5 points from even. A judge that shares a family with a model gets at least a
          warning for self_preference.
      - name: is_mitigated
        data_type: boolean
        description: >-
          Whether the way that the win rate is computed already deals with this check. Both orders or a balanced random one make up for
          position, the length-controlled rate for verbosity, and a passing human_agreement for drift. The human-corrected rate makes up
          for verbosity, format, self_preference and human_agreement. Nothing makes up for a monthly kappa that moved, and whose whole
          interval is under the limit.
      - name: source_experiment_id
        data_type: string
        description: The experiment where the effect was measured. Another one, if this comparison could not measure it.
      - name: advice
        data_type: string
        description: What to do, in one sentence.
      - name: measure
        data_type: string
        description: What effect is. For drift it is the worst of drift (the mean shift), verdict_change and kappa_drop. Else the check's name.
      - name: advice_code
        data_type: string
        description: A code for the advice, which stays the same when its words change.
