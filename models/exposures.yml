exposures:
  - name: judge_decision_board
    description: The report, the rates, the segments and the history. charts/decision.yml
    depends_on:
      - ref('judge_decisions')
      - ref('judge_winrates')
      - ref('judge_segment_winrates')
      - ref('judge_winrate_history')
      - ref('judge_audit')
      - ref('judge_queue')
    type: dashboard
    owner: &owner {name: mirror_judge}
    config: &only_as_root {enabled: "{{ project_name == 'mirror_judge' }}"}
  - name: judge_audit_board
    description: The scorecard, each bias, kappa, drift and the findings. charts/judge_audit.yml
    depends_on:
      - ref('judge_audit')
      - ref('judge_position_bias')
      - ref('judge_human_agreement')
      - ref('judge_drift')
      - ref('judge_findings')
      - ref('judge_queue')
    type: dashboard
    owner: *owner
    config: *only_as_root
  - name: judge_data_health_board
    description: The row accounting, missing orders, errors, the queue and cost. charts/data_health.yml
    depends_on:
      - ref('judge_row_accounting')
      - ref('judge_winrates')
      - ref('judge_audit')
      - ref('judge_queue')
      - ref('judge_calls')
    type: dashboard
    owner: *owner
    config: *only_as_root
  - name: judge_simulator_board
    description: Four ways of ordering the responses against a known truth. It reads no data. charts/simulator.yml
    type: dashboard
    owner: *owner
    config: *only_as_root
