models:
  - name: judge_winrates
    description: >
      One row per comparison. Compare corrected_winrate_B with 50%. The mirror rates leave ties out of both
      sides, so two equal models with 40% ties have 30% each.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_winrates_grain
          arguments: {columns: [comparison_id]}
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
      - name: total_pairs
        data_type: bigint
        description: Pairs in the comparison.
      - name: complete_pairs
        data_type: bigint
        description: Pairs with a verdict in both orders.
      - name: scored_pairs
        data_type: bigint
        description: Pairs with a score_B.
      - name: scored_prompts
        data_type: bigint
        description: Distinct prompts among the scored pairs. Do not sum it over comparisons.
      - name: effective_prompts
        data_type: double
        description: The prompts, counted as (sum of their sizes)^2 / (sum of their squares), so that a few large ones count as few. Null if no pair is scored. Do not sum it over comparisons.
      - name: floor_pairs
        data_type: bigint
        description: Scored pairs that a floor rule settled.
      - name: unmirrored_pairs
        data_type: bigint
        description: Pairs that were never tried in one order, and whose order was not random.
      - name: wins_B
        data_type: bigint
        description: Pairs that B won in both orders.
      - name: wins_A
        data_type: bigint
        description: Pairs that A won in both orders.
      - name: ties
        data_type: bigint
        description: Complete pairs that neither side won in both orders.
      - name: mirror_winrate_B
        data_type: double
        description: Share of complete pairs that B won in both orders. Compare it with mirror_winrate_A, never with 50%.
      - name: mirror_winrate_A
        data_type: double
        description: Share of complete pairs that A won in both orders.
      - name: tie_rate
        data_type: double
        description: Share of complete pairs that are ties. The three mirror rates add up to 1.
      - name: corrected_winrate_B
        data_type: double
        description: Mean score_B, a tie as half. This is the rate to compare with 50%.
      - {name: corrected_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: corrected_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: effective_pairs
        data_type: double
        description: How many independent pairs the scored pairs are worth, given that pairs of one prompt are alike. Do not sum it over comparisons.
      - name: score_deviation
        data_type: double
        description: Standard deviation of score_B as the interval takes it, with one win and one loss added.
      - name: decisive_winrate_B
        data_type: double
        description: B's share of the complete pairs that were not ties.
      - name: naive_winrate_B_a_first
        data_type: double
        description: What judging with A first alone would have reported, a tie as half.
      - name: naive_winrate_B_b_first
        data_type: double
        description: What judging with B first alone would have reported, a tie as half.
      - name: worst_case_winrate_B
        data_type: double
        description: The corrected rate if every unscored pair went to A.
      - name: best_case_winrate_B
        data_type: double
        description: The corrected rate if every unscored pair went to B.
      - name: weighted_winrate_B
        data_type: double
        description: Mean of probability_B, else of the verdict, over the used calls of scored pairs, weighted by verdict_weight.
      - name: used_calls
        data_type: bigint
        description: Calls with a verdict.
      - name: error_calls
        data_type: bigint
        description: Calls that ended in a judge error.
      - name: judge_error_rate
        data_type: double
        description: Judge errors as a share of those two counts.
      - name: status
        data_type: string
        description: ok, no_complete_pairs (no mirror rates) or no_scored_pairs (no corrected rate either).
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
