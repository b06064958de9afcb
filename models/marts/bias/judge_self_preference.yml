models:
  - name: judge_self_preference
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per comparison: whether the judge favours the side of its own family.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_self_preference_grain
          arguments: {columns: [comparison_id]}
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
      - name: judge_family
        data_type: string
        description: The judge's family, from its name, or unknown.
      - name: family_a
        data_type: string
        description: The family of model A, or unknown.
      - name: family_b
        data_type: string
        description: The family of model B, or unknown.
      - name: is_same_family
        data_type: boolean
        description: Whether either side is of the judge's family. Two unknown families are not the same.
      - name: own_side
        data_type: string
        description: A or B, if that side alone is of the judge's family.
      - name: reference
        data_type: string
        description: humans, or else other_judges (of neither side's family).
      - name: reference_pairs
        data_type: bigint
        description: Scored pairs where the reference named a winner.
      - name: self_preference
        data_type: double
        description: >-
          How much more the judge errs toward its own family than away from it. 0 is fair. Against other judges, the audit fails only if
          own_side_gap_low is above 0 too, as those judges also make mistakes.
      - {name: self_preference_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: self_preference_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: own_side_gap
        data_type: double
        description: The own side's mean score from this judge minus that from the reference.
      - {name: own_side_gap_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: own_side_gap_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
