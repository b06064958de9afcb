models:
  - name: judge_verbosity_bias
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per comparison: whether the judge rewards length, and the win rate at equal lengths.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_verbosity_bias_grain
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
      - name: pairs_with_lengths
        data_type: bigint
        description: Pairs that the judge scored, with both lengths and not both zero.
      - name: matched_pairs
        data_type: bigint
        description: Those where the longer response is at most 1.2 times the shorter.
      - name: unmatched_pairs
        data_type: bigint
        description: The others.
      - name: mean_length_a
        data_type: double
        description: Mean length of A's responses in those pairs.
      - name: mean_length_b
        data_type: double
        description: Mean length of B's responses in those pairs.
      - name: matched_winrate_B
        data_type: double
        description: B's mean score on matched pairs.
      - {name: matched_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: matched_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: longer_win_rate
        data_type: double
        description: The longer response's mean score on unmatched pairs. Longer may really be better.
      - {name: longer_win_rate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: longer_win_rate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: matched_agreement
        data_type: double
        description: Share of labelled matched pairs where the outcome is the label. Null without any.
      - name: unmatched_agreement
        data_type: double
        description: Share of labelled unmatched pairs where the outcome is the label. Null without any.
      - name: reference_pairs
        data_type: bigint
        description: Unmatched pairs where people named a winner.
      - name: excess_longer_preference
        data_type: double
        description: How much more the judge errs toward the longer response than toward the shorter. 0 is fair.
      - {name: excess_longer_preference_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: excess_longer_preference_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: length_controlled_winrate_B
        data_type: double
        description: B's win rate if both responses were equally long, from a logistic regression.
      - {name: length_controlled_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: length_controlled_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: length_control_status
        data_type: string
        description: >-
          The controlled rate is null unless this is ok. A pair is matched if one response is at most 1.2 times as long as the other.
          ok: The fit converged. If x is 0 throughout, the rate is the corrected rate. no_lengths: No scored pair has lengths.
          poor_overlap: One model is always the longer, or under 30 pairs or 10% of them are matched. The fit would be a guess, and
          could reward a model that cuts its bad answers short. not_converged: One side always wins, length alone decides, or there is
          one prompt.
      - name: style_balanced_winrate_B
        data_type: double
        description: >-
          B's rate with each length and format gap as common toward A as toward B. Null under 50 balanced pairs, or a tenth of
          all.
      - {name: style_balanced_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: style_balanced_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: balanced_pairs
        data_type: double
        description: How many pairs that rate is worth, once they are weighted.
      - name: pairs_with_formats
        data_type: bigint
        description: Pairs that the judge scored and that have both formats.
      - name: mean_length_gap
        data_type: double
        description: The mean of (length_b - length_a) / (length_b + length_a). Null without lengths.
      - name: mean_format_gap
        data_type: double
        description: The share of pairs where B alone is not prose, less that where A alone is not. Null without formats.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
