models:
  - name: judge_disagreements
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per contract and labelled pair or item on which the judge and people differ. A bias that fits is
      a lead, not a proof.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_disagreements_grain
          arguments: {columns: [experiment_id, contract_id, criterion, comparison_id, pair_id, model, item_id]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise (verdicts on pairs) or pointwise (scores of items).
      - name: comparison_id
        data_type: string
        description: A pair's comparison. Null for an item, as are the next three.
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - name: pair_id
        data_type: string
        description: The pair's id.
      - name: model
        data_type: string
        description: An item's model. Null for a pair, as is item_id.
      - name: item_id
        data_type: string
        description: The item's id.
      - name: segment
        data_type: string
        description: Its segment, if given.
      - name: judge_verdict
        data_type: string
        description: A, B or tie for a pair; pass or fail for an item.
      - name: human_verdict
        data_type: string
        description: The same, from people.
      - name: judge_score
        data_type: double
        description: The judge's score from 0 to 1. For a pair, B's.
      - name: human_score
        data_type: double
        description: The same, from people.
      - name: fits_position
        data_type: boolean
        description: The judge picked the same position in both orders.
      - name: fits_verbosity
        data_type: boolean
        description: The judge erred toward the longer response, or against a short item.
      - name: fits_format
        data_type: boolean
        description: The judge erred toward a format other than prose.
      - name: fits_self_preference
        data_type: boolean
        description: The judge erred toward its own family.
      - name: is_targeted
        data_type: boolean
        description: Whether the case was labelled for looking wrong. If so it counts in no kappa, bias or rate.
      - name: length_gap
        data_type: string
        description: Its slice by length, as in judge_findings.
      - name: format
        data_type: string
        description: Its slice by format.
      - name: family
        data_type: string
        description: Its slice by family.
      - name: prompt_topic
        data_type: string
        description: Its topic of kind prompt in judge_topics.
      - name: failure_topic
        data_type: string
        description: Its topic of kind failure.
      - name: consistent_biases
        data_type: string
        description: The biases that fit, as a list. Null if none does.
      - name: is_tuned_on
        data_type: boolean
        description: Whether the rubric was tuned on this case, which keeps it out of kappa and the findings.
