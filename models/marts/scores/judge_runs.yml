models:
  - name: judge_runs
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, model, criterion and run, where run_id tells runs of one suite apart.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_runs_grain
          arguments: {columns: [experiment_id, contract_id, model, criterion, run_id]}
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
      - name: run_id
        data_type: string
        description: The run, such as a commit.
      - name: run_number
        data_type: bigint
        description: Its place in time, from 1.
      - name: started_at
        data_type: timestamp
        description: The time of its first score, in UTC.
      - name: is_latest
        data_type: boolean
        description: Whether it is the model's latest run, which a launch goes by.
      - name: scored_items
        data_type: bigint
        description: The items that it scored.
      - name: mean_score
        data_type: double
        description: Their mean, from 0 to 1 with 1 as the best.
      - name: is_first_bad
        data_type: boolean
        description: Whether a fall began here that lasts to the latest run.
