unit_tests:
  - name: judge_pivot_of_both_orders
    description: A side wins only by winning both orders, and a judge error is no tie.
    model: judge_pair_verdicts
    config: &only_for_the_demo
      enabled: "{{ project_name == 'mirror_judge' and var('judge_log', none) is none and var('judge_pairs', none) is none and var('judge_score_log', none) is none }}"
    given:
      - input: ref('int_judge__orders')
        format: csv
        rows: |
          comparison_key,pair_id,shown,slot_vote
          1,b_wins,AB,-1
          1,b_wins,BA,1
          1,a_wins,AB,1
          1,a_wins,BA,-1
          1,flip,AB,1
          1,flip,BA,1
          1,failed,AB,-1
          1,failed,BA,
      - input: ref('int_judge__comparisons')
        rows: [{comparison_key: 1}]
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
      - input: ref('int_judge__messages')
        rows: []
    expect:
      rows:
        - {mirror_winrate_B: 0.5, mirror_winrate_A: 0.25, tie_rate: 0.25}
