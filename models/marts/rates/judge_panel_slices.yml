models:
  - name: judge_panel_slices
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per panel and segment or day.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_panel_slices_grain
          arguments: {columns: [panel_id, dimension, slice]}
    columns:
      - name: panel_id
        data_type: string
        description: The panel's comparison_id in judge_decisions.
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: dimension
        data_type: string
        description: segment or day.
      - name: slice
        data_type: string
        description: The segment, or the day in UTC.
      - name: scored_pairs
        data_type: bigint
        description: The panel's scored pairs in it. Slices overlap, so sum it only within one dimension.
      - name: winrate_B
        data_type: double
        description: B's rate on them by majority, a tie as half.
      - {name: winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
