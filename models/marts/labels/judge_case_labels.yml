models:
  - name: judge_case_labels
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per label that counts, and pair or item that it describes.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_case_labels_grain
          arguments: {columns: [experiment_id, criterion, task, model_a, model_b, pair_id, model, item_id, label_number]}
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
      - name: label_number
        data_type: bigint
        description: Counts the labels of one pair or item.
      - name: rater_id
        data_type: string
        description: Who gave it, if known.
      - name: human_score
        data_type: double
        description: From 0 to 1. For a pair, 1 is B and 0 is A.
      - name: is_targeted
        data_type: boolean
        description: Whether the case was picked for looking wrong.
      - name: labeled_at
        data_type: timestamp
        description: When, in UTC.
      - name: human_verdict
        data_type: string
        description: A, B or tie for a pair, and pass or fail for an item.
