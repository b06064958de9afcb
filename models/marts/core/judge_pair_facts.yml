models:
  - name: judge_pair_facts
    config:
      # A contract cannot name the user's own columns.
      contract: {enforced: "{{ (target.type != 'postgres' and not var('judge_pass_through', none) and not var('judge_segments', none)) | as_bool }}"}
    description: >
      One row per comparison and scored pair, made for sum and avg under any filter. Keep comparisons apart: group by comparison_id.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_pair_facts_grain
          arguments: {columns: [comparison_id, pair_id]}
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
        description: The pair.
      - name: prompt_id
        data_type: string
        description: The prompt. Rows that share one are not independent.
      - name: segment
        data_type: string
        description: The segment, if the input has one.
      - name: day
        data_type: date
        description: The day in UTC on which it occurred, or else on which it was judged. Null if the input gives neither time.
      - name: score_B
        data_type: double
        description: 1 if B won, 0.5 for a tie, and 0 if A won. Its mean is B's win rate.
      - name: win_B
        data_type: double
        description: 1 if B won, else 0.
      - name: win_A
        data_type: double
        description: 1 if A won, else 0.
      - name: tie
        data_type: double
        description: 1 for a tie, which includes a flip, else 0.
      - name: flip
        data_type: double
        description: 1 if the winner changed with the order, else 0. Null unless both orders have a verdict.
      - name: first_slot
        data_type: double
        description: The share of its two verdicts that went to the response shown first, with a tie as half. A fair judge has a mean of 0.5. Null unless both orders have a verdict.
      - name: length_a
        data_type: bigint
        description: The length of A's response.
      - name: length_b
        data_type: bigint
        description: The length of B's response.
      - name: cost_usd
        data_type: double
        description: What the judge's calls on this pair cost. judge_calls also has those on pairs without a score. Null if no call has a cost_usd.
      - name: design_effect
        data_type: double
        description: Within one comparison, the standard error of avg(score_B) is sqrt(var_samp(score_B) * sum(design_effect)) / count(*).
