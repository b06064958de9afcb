models:
  - name: judge_format_bias
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per comparison and format that met prose in a scored pair.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_format_bias_grain
          arguments: {columns: [comparison_id, format]}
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
      - name: format
        data_type: string
        description: The format that met prose, such as bullets, table or json.
      - name: format_pairs
        data_type: bigint
        description: Scored pairs where it met prose.
      - name: format_win_rate
        data_type: double
        description: The format's mean score against prose. It may really be better.
      - {name: format_win_rate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: format_win_rate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: reference_pairs
        data_type: bigint
        description: Those of the pairs where people named a winner.
      - name: excess_format_preference
        data_type: double
        description: How much more the judge errs toward the format than toward prose. 0 is fair.
      - {name: excess_format_preference_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: excess_format_preference_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
