models:
  - name: judge_failure_clusters
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, criterion, task and topic of kind failure: the ways in which a judge departs from people.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_failure_clusters_grain
          arguments: {columns: [experiment_id, contract_id, criterion, task, topic]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise or pointwise.
      - name: topic
        data_type: string
        description: The cluster's name. Its cases are the rows of judge_disagreements with this failure_topic.
      - name: disagreement_count
        data_type: bigint
        description: The judge's disagreements in it.
      - name: share_of_disagreements
        data_type: double
        description: Their share of all of its disagreements.
      - name: example_ids
        data_type: string
        description: The pair_id or item_id of up to three of its firmest members.
      - name: fix
        data_type: string
        description: A line for the rubric, if a model wrote one.
