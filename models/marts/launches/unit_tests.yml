unit_tests:
  - name: judge_the_firmest_objection_decides
    description: A loss outranks a hold, and a hold outranks too little evidence. A waived gate blocks nothing.
    model: judge_launch_goals
    config:
      enabled: "{{ project_name == 'mirror_judge' and not var('judge_core_only', false) and var('judge_log', none) is none and var('judge_pairs', none) is none and var('judge_score_log', none) is none }}"
    given:
      - input: ref('int_judge__launch_parts')
        rows:
          - {launch_id: clear, goal: better, scope: ''}
          - {launch_id: waived, goal: better, scope: ''}
          - {launch_id: lost, goal: better, scope: ''}
          - {launch_id: held, goal: better, scope: ''}
          - {launch_id: unclear, goal: better, scope: ''}
      - input: ref('int_judge__launch_findings')
        rows:
          - {launch_id: clear, goal: better, scope: '', gate: better, gate_order: 1, status: pass, kind: hold}
          - {launch_id: waived, goal: better, scope: '', gate: style, gate_order: 4, status: waived, kind: hold}
          - {launch_id: lost, goal: better, scope: '', gate: better, gate_order: 1, status: block, kind: loss, decides: true}
          - {launch_id: lost, goal: better, scope: '', gate: audit, gate_order: 7, status: block, kind: hold}
          - {launch_id: held, goal: better, scope: '', gate: coverage, gate_order: 2, status: block, kind: unclear}
          - {launch_id: held, goal: better, scope: '', gate: style, gate_order: 4, status: block, kind: hold}
          - {launch_id: unclear, goal: better, scope: '', gate: coverage, gate_order: 2, status: block, kind: unclear}
      - {input: ref('judge_changed_items'), rows: []}
      - {input: ref('judge_groups'), rows: []}
      - {input: ref('int_judge__remarks'), rows: []}
      - {input: ref('int_judge__costs'), rows: []}
      - input: ref('int_judge__messages')
        rows: [{code: launch.go}]
    expect:
      rows:
        - {launch_id: clear, verdict: ship, blocking_gates: null}
        - {launch_id: waived, verdict: ship, blocking_gates: null}
        - {launch_id: lost, verdict: do_not_ship, blocking_gates: 'better, audit'}
        - {launch_id: held, verdict: hold, blocking_gates: 'coverage, style'}
        - {launch_id: unclear, verdict: cannot_tell, blocking_gates: coverage}
