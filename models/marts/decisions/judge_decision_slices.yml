models:
  - name: judge_decision_slices
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per decision, comparison behind it, and slice of its pairs, with the rate on the candidate's side.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_decision_slices_grain
          arguments: {columns: [decision_id, comparison_id, dimension, segment_by, slice]}
    columns:
      - name: decision_id
        data_type: string
        description: The comparison_id of the row of judge_decisions.
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: candidate_model
        data_type: string
        description: The decision's candidate.
      - name: incumbent_model
        data_type: string
        description: The other model.
      - name: comparison_id
        data_type: string
        description: The comparison or panel that has these pairs.
      - name: is_other_way
        data_type: boolean
        description: Whether it was logged with the two models the other way round.
      - name: candidate_side
        data_type: string
        description: The side that the candidate is on there, A or B.
      - name: dimension
        data_type: string
        description: all, segment or day.
      - name: slice
        data_type: string
        description: The segment, the day, or all.
      - name: segment_by
        data_type: string
        description: The column that a segment is a value of. Null for any other slice.
      - name: scored_pairs
        data_type: bigint
        description: Pairs with a score in the slice. Slices overlap, so do not sum it.
      - name: slice_winrate
        data_type: double
        description: The candidate's mean score in the slice. Null if no pair is scored.
      - name: winrate
        data_type: double
        description: The same, but for one judge's day it is that of the seven days up to it.
      - {name: winrate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: winrate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: is_flagged
        data_type: boolean
        description: Whether the segment differs from the rest, or the week from those before. Null where that is not tested.
