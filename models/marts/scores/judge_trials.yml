models:
  - name: judge_trials
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, model, criterion and number of trials k, up to 100.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_trials_grain
          arguments: {columns: [experiment_id, contract_id, model, criterion, k]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - name: model
        data_type: string
        description: The model whose responses were scored.
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: k
        data_type: bigint
        description: How many trials are drawn.
      - name: items
        data_type: bigint
        description: The items that have at least k scored trials. Do not sum it over k.
      - name: pass_all_rate
        data_type: double
        description: The chance that all of k trials of an item pass, known as pass^k.
      - name: pass_any_rate
        data_type: double
        description: The chance that at least one of k trials passes, known as pass@k.
