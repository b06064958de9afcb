models:
  - name: judge_suspect_responses
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per judged response that no verdict should rest on. The gate called responses checks whether they could explain a lead.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_suspect_responses_grain
          arguments: {columns: [experiment_id, criterion, model_a, model_b, pair_id, model, item_id, side]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise or pointwise.
      - name: model_a
        data_type: string
        description: A pair's model on side A. Null for an item.
      - name: model_b
        data_type: string
        description: A pair's model on side B. Null for an item.
      - name: pair_id
        data_type: string
        description: The pair. Null for an item.
      - name: model
        data_type: string
        description: An item's model. Null for a pair.
      - name: item_id
        data_type: string
        description: The item. Null for a pair.
      - name: side
        data_type: string
        description: A or B. Null for an item.
      - name: kind
        data_type: string
        description: >-
          empty, cut_off, reference (a copy of it), error (an error message), identical (to the other side) or canned (one text
          for many prompts).
