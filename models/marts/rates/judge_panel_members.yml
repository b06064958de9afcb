models:
  - name: judge_panel_members
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per panel and judge on it.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_panel_members_grain
          arguments: {columns: [panel_id, comparison_id]}
    columns:
      - name: panel_id
        data_type: string
        description: The panel's comparison_id in judge_decisions.
      - {name: comparison_id, data_type: string, description: "{{ doc('judge_comparison_id') }}"}
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
