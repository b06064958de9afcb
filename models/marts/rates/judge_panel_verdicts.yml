models:
  - name: judge_panel_verdicts
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per panel and pair: the majority's verdict, or in a cascade that of the last judge asked.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_panel_verdicts_grain
          arguments: {columns: [panel_id, pair_id]}
    columns:
      - name: panel_id
        data_type: string
        description: The panel's comparison_id in judge_decisions.
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: pair_id
        data_type: string
        description: The pair's id.
      - name: score_B
        data_type: double
        description: 1 if B wins, 0 if A does, else 0.5. Null where the absent votes could change it.
      - name: scored_by
        data_type: string
        description: judge or floor.
      - name: votes
        data_type: bigint
        description: Judges that scored the pair.
      - name: votes_B
        data_type: bigint
        description: Those for B.
      - name: votes_A
        data_type: bigint
        description: Those for A.
      - name: prompt_id
        data_type: string
        description: The prompt, by which intervals are clustered.
      - name: segment
        data_type: string
        description: The pair's segment.
      - name: judged_at
        data_type: timestamp
        description: The time of its last verdict, in UTC.
      - {name: occurred_at, data_type: timestamp, description: "{{ doc('judge_occurred_at') }}"}
