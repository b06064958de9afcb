models:
  - name: judge_cases
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per pair or item, with its texts and the judges' reasons. Empty unless judge_keep_text is true. Join it
      to verdicts, scores and labels on its keys.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_cases_grain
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
      - name: prompt
        data_type: string
        description: The request. Each text is null if no input gives it, or the log's rows differ in it.
      - name: response_a
        data_type: string
        description: A pair's response from A.
      - name: response_b
        data_type: string
        description: A pair's response from B.
      - name: reference
        data_type: string
        description: The reference answer.
      - name: response
        data_type: string
        description: An item's response.
      - name: rationales
        data_type: string
        description: >-
          A JSON array of each distinct judge_model_id, rubric_version, prompt_template_hash, presentation_order, verdict and
          rationale. Null if no call has a rationale.
      - name: is_labeled
        data_type: boolean
        description: Whether people labelled it.
      - name: is_flipped
        data_type: boolean
        description: Whether a judge chose the same position in both orders.
      - name: is_queued
        data_type: boolean
        description: Whether judge_queue holds a call for it.
      - name: case_count
        data_type: bigint
        description: All pairs and items. If it exceeds the rows here, judge_max_cases left some out. It is the same on every row, so do not sum it.
      - name: comments
        data_type: string
        description: What raters wrote, as a JSON array of objects with rater_id and comment. Null if none did.
      - name: context
        data_type: string
        description: What the model was given to answer from, such as retrieved passages.
      - name: lowest_response
        data_type: string
        description: >-
          Where an item's trials or runs gave different responses, the one with the lowest score in its latest run. Of equals, the first
          in alphabetical order. Null for a pair, where response has the text, and where no text was kept.
