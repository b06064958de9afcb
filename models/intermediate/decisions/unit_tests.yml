unit_tests:
  - name: judge_the_interval_decides
    description: A winner needs an interval beyond 50%, and equivalence one within the margin. Both need 30 prompts.
    model: int_judge__decision_outcomes
    config: &only_for_the_demo
      enabled: "{{ project_name == 'mirror_judge' and var('judge_log', none) is none and var('judge_pairs', none) is none and var('judge_score_log', none) is none }}"
    given:
      - input: ref('int_judge__decision_rates')
        format: csv
        rows: |
          comparison_id,scored_prompts,effective_prompts,winrate_B,winrate_B_low,winrate_B_high
          won,500,500,0.56,0.52,0.60
          lost,500,500,0.44,0.40,0.48
          equal,500,500,0.50,0.46,0.54
          open,500,500,0.53,0.49,0.57
          few,29,29,0.90,0.70,0.97
      - input: ref('int_judge__decision_members')
        rows: [{decision_id: won, comparison_id: c}, {decision_id: lost, comparison_id: c}, {decision_id: equal, comparison_id: c},
               {decision_id: open, comparison_id: c}, {decision_id: few, comparison_id: c}]
      - input: ref('int_judge__call_faults')
        rows: [{faulted_id: won}, {faulted_id: lost}, {faulted_id: equal}, {faulted_id: open}, {faulted_id: few}]
      - input: ref('int_judge__standings')
        rows: [{comparison_id: c}]
      - input: ref('int_judge__audit_checks')
        rows: [{comparison_id: c, is_order_balanced: true}]
    expect:
      rows:
        - {comparison_id: won, decision: B_better}
        - {comparison_id: lost, decision: A_better}
        - {comparison_id: equal, decision: equivalent}
        - {comparison_id: open, decision: inconclusive}
        - {comparison_id: few, decision: insufficient_data}

  - name: judge_a_gate_reads_the_worst_of_its_scenarios
    description: The gate repeats blocks a lead that any of its own scenarios undoes, and no other.
    model: int_judge__gate_repeats
    config: *only_for_the_demo
    given:
      - input: ref('int_judge__claims')
        format: csv
        rows: |
          comparison_id,goal,has_lead
          undone,better,true
          sound,better,true
          untouched,better,true
      - input: ref('judge_sensitivity')
        format: csv
        rows: |
          comparison_id,scenario,does_lead_hold
          undone,each_call_once,true
          undone,first_attempt,false
          sound,distinct_texts,true
          sound,missing_lost,false
    expect:
      rows:
        - {comparison_id: undone, status: block}
        - {comparison_id: sound, status: pass}
        - {comparison_id: untouched, status: not_applicable}
