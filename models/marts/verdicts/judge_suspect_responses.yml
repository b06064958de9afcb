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
          What is wrong with the response.
          identical: Is the same as the other side's. empty: Is blank. canned: Was given to at least five prompts and 2% of all. The
          share is 90% for a text of under 20 characters, and where every model picks from a few answers. cut_off: Has a finish_reason
          that says so. Or it seems to have hit a cap: 5% to 90% of that side's responses share the same greatest length, of 100 or
          more. reference: Is a copy of a reference of 100 characters or more. error: Has under 500 characters, and starts like an error
          message.
