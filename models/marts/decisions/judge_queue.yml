models:
  - name: judge_queue
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per pair, contract and order: the calls still to make.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_queue_grain
          arguments: {columns: [comparison_id, pair_id, presentation_order]}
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
      - name: pair_id
        data_type: string
        description: The pair's id, as text.
      - name: presentation_order
        data_type: string
        description: AB to show A's response first, BA to show B's.
      - name: reason
        data_type: string
        description: >-
          Why the call is queued.
          never_judged: This contract has not seen the pair. missing_order: Only the other order was tried. judge_error: It failed, but
          fewer than three times. close_call: The first judge's interval includes 50%, so the rest of the roster joins. ambiguous: The
          judge before it in a cascade passed the pair on.
      - name: attempts
        data_type: bigint
        description: Earlier tries of this call, all judge errors. After three it leaves the queue.
