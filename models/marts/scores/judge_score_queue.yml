models:
  - name: judge_score_queue
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per contract and item of judge_items that has no score yet.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_score_queue_grain
          arguments: {columns: [experiment_id, contract_id, model, criterion, item_id]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - name: model
        data_type: string
        description: The model whose response is to be scored, or unknown.
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: item_id
        data_type: string
        description: The item's id.
      - name: reason
        data_type: string
        description: never_judged, also after a change of its texts, or judge_error.
      - name: attempts
        data_type: bigint
        description: Judge errors so far. An item leaves the queue after three.
