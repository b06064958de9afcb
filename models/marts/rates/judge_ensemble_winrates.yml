models:
  - name: judge_ensemble_winrates
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, pair of models, criterion and method, where two or more judge models scored the same pairs.
      Each judge takes part under its latest contract.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_ensemble_winrates_grain
          arguments: {columns: [experiment_id, model_a, model_b, criterion, method]}
    columns:
      - name: comparison_id
        data_type: string
        description: The panel's id, as in judge_decisions.
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: method
        data_type: string
        description: >-
          majority (over half of the whole panel), all, any (some judge picks the side and none the other), weighted (by
          judge_weights) or cascade (the last judge asked).
      - name: judge_count
        data_type: bigint
        description: Judge models on the panel.
      - name: family_count
        data_type: bigint
        description: Their families. Each unknown one counts apart.
      - name: total_pairs
        data_type: bigint
        description: Pairs that any of them was asked about. Each method repeats it, so do not sum it.
      - name: scored_pairs
        data_type: bigint
        description: Pairs that at least two of them scored, or a floor rule settled. Each method repeats it, so do not sum it.
      - name: scored_prompts
        data_type: bigint
        description: Distinct prompts among the scored pairs. Each method repeats it, so do not sum it.
      - name: winrate_B
        data_type: double
        description: B's mean score, where a pair that neither side wins is half.
      - {name: winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: effective_pairs
        data_type: double
        description: How many independent pairs the scored pairs are worth, given that pairs of one prompt are alike.
      - name: effective_prompts
        data_type: double
        description: >-
          The prompts, counted as (sum of their sizes)^2 / (sum of their squares), so that a few large ones count as few. Null if
          no pair is scored.
      - name: score_deviation
        data_type: double
        description: Standard deviation of a pair's score as the interval takes it, with one win and one loss added.
      - name: agreement
        data_type: double
        description: Share of the shared pairs on which all who scored agree.
      - name: cost_usd
        data_type: double
        description: Total of the panel's logged costs.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
      - name: calls_saved
        data_type: bigint
        description: For the cascade, the calls that asking every judge on every pair would add.
      - name: cost_saved_usd
        data_type: double
        description: Their cost, at each judge's mean cost of a call.
