models:
  - name: judge_label_queue
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per pair or item to label next.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_label_queue_grain
          arguments: {columns: [experiment_id, criterion, task, model_a, model_b, pair_id, model, item_id]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise for a pair, pointwise for an item.
      - name: model_a
        data_type: string
        description: A pair's model A. Null for an item.
      - name: model_b
        data_type: string
        description: A pair's model B. Null for an item.
      - name: pair_id
        data_type: string
        description: A pair's id. Null for an item.
      - name: model
        data_type: string
        description: An item's model. Null for a pair.
      - name: item_id
        data_type: string
        description: An item's id. Null for a pair.
      - name: queue_rank
        data_type: bigint
        description: Its place in its experiment. Label in this order, and the labels so far are a random sample of each period.
      - name: reason
        data_type: string
        description: random_sample, or likely_error. Give a label of the second kind is_targeted.
