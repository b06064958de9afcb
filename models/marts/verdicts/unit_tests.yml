unit_tests:
  - name: judge_pivot_of_both_orders
    description: A side wins only by winning both orders, and a judge error is no tie.
    model: judge_pair_verdicts
    config: &only_for_the_demo
      enabled: "{{ project_name == 'mirror_judge' and var('judge_log', none) is none and var('judge_pairs', none) is none and var('judge_score_log', none) is none }}"
    given:
      - input: ref('int_judge__calls')
        format: csv
        rows: |
          comparison_key,pair_id,presentation_order,judge_choice,winner,status
          1,b_wins,AB,second,B,used
          1,b_wins,BA,first,B,used
          1,a_wins,AB,first,A,used
          1,a_wins,BA,second,A,used
          1,flip,AB,first,A,used
          1,flip,BA,first,B,used
          1,failed,AB,second,B,used
          1,failed,BA,,,judge_error
      - input: ref('int_judge__comparisons')
        rows: [{comparison_key: 1}]
      - input: ref('int_judge__irregular_pairs')
        rows: []
      - input: ref('int_judge__unjudged_floor_pairs')
        rows: []
    expect:
      rows:
        - {pair_id: b_wins, outcome: B, tie_kind: null}
        - {pair_id: a_wins, outcome: A, tie_kind: null}
        - {pair_id: flip, outcome: tie, tie_kind: first_slot_twice}
        - {pair_id: failed, outcome: incomplete, tie_kind: null}

  - name: judge_three_mirror_rates
    description: The rates are shares of the complete pairs.
    model: judge_winrates
    config: *only_for_the_demo
    given:
      - input: ref('judge_pair_verdicts')
        format: csv
        rows: |
          comparison_id,outcome
          c,B
          c,B
          c,A
          c,tie
          c,incomplete
      - input: ref('int_judge__comparisons')
        rows: [{comparison_id: c}]
    expect:
      rows:
        - {mirror_winrate_B: 0.5, mirror_winrate_A: 0.25, tie_rate: 0.25}
