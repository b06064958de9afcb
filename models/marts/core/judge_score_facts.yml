models:
  - name: judge_score_facts
    config:
      # A contract cannot name the user's own columns.
      contract: {enforced: "{{ (target.type != 'postgres' and not var('judge_pass_through', none) and not var('judge_segments', none)) | as_bool }}"}
    description: >
      One row per contract and scored item, made for sum and avg under any filter. Keep experiments, contracts, models and criteria apart.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_score_facts_grain
          arguments: {columns: [experiment_id, contract_id, model, criterion, item_id]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - name: model
        data_type: string
        description: The model whose response was scored.
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: item_id
        data_type: string
        description: The item.
      - name: prompt_id
        data_type: string
        description: The prompt. Rows that share one are not independent.
      - name: segment
        data_type: string
        description: The segment, if the input has one.
      - name: day
        data_type: date
        description: The day in UTC on which it occurred, or else on which it was judged. Null if the input gives neither time.
      - name: score
        data_type: double
        description: The score from 0 to 1, with higher as better.
      - name: passed
        data_type: double
        description: 1 if it passed, else 0. With several trials, the share that passed.
      - name: weight
        data_type: double
        description: 1, unless the log weighs its items. Then the mean is sum(weight * score) / sum(weight).
      - name: length
        data_type: bigint
        description: The length of the response. Null if the input gives neither the text nor its length.
      - name: cost_usd
        data_type: double
        description: What the judge's calls on this item cost. Null if no call has a cost_usd.
      - name: design_effect
        data_type: double
        description: For one model, contract and criterion, the standard error of avg(score) is sqrt(var_samp(score) * sum(design_effect)) / count(*).
