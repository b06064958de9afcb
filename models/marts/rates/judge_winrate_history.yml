models:
  - name: judge_winrate_history
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per comparison and day on which a pair was scored: the rate so far, with an interval that stays
      valid however often one looks. It needs judged_at.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_winrate_history_grain
          arguments: {columns: [comparison_id, day]}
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
      - name: day
        data_type: date
        description: The day, in UTC. A pair counts from its last verdict, or from the last day if it has no time.
      - name: new_pairs
        data_type: bigint
        description: Pairs scored on the day.
      - name: scored_pairs
        data_type: bigint
        description: Pairs scored up to its end. It is a running total, so do not sum it.
      - name: corrected_winrate_B
        data_type: double
        description: B's mean score over those.
      - name: anytime_low
        data_type: double
        description: Lower end of the interval that stays valid however often you look.
      - name: anytime_high
        data_type: double
        description: Upper end of the interval that stays valid however often you look.
