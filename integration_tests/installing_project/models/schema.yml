sources:
  - name: evals
    schema: main
    tables: [{name: judgments}]

models:
  - name: own_calls
    data_tests:
      - mirror_judge.appears_in_both_orders:
          name: own_calls_are_mirrored
          arguments: {pair_by: [request_id], order: shown}
      - mirror_judge.appears_in_both_orders:
          name: half_of_own_calls_warns
          arguments: {pair_by: [request_id], order: shown}
          config: {where: "request_id = 1 or shown = 'AB'", severity: warn}
  - name: launch_gate
    data_tests:
      - mirror_judge.ready_to_ship:
          name: two_pairs_are_too_few
          arguments: {experiment_id: default, fail_on: worse}
          config: {severity: warn}
