models:
  - name: judge_changed_items
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per launch, criterion, judge and item whose result changed from the incumbent to the candidate.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_changed_items_grain
          arguments: {columns: [launch_id, criterion, contract_id, item_id]}
    columns:
      - {name: launch_id, data_type: string, description: "{{ doc('judge_launch_id') }}"}
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: incumbent_model, data_type: string, description: "{{ doc('judge_launch_incumbent') }}"}
      - name: candidate_model
        data_type: string
        description: The new model.
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - name: item_id
        data_type: string
        description: The item.
      - name: item_name
        data_type: string
        description: The harness's name for the case, or else its id.
      - name: change
        data_type: string
        description: broke if it passed every trial and now passes none, and fixed the other way. fell or rose if it moved by more than the margin, and with trials if over half of them changed. Else flaky.
      - name: incumbent_score
        data_type: double
        description: The incumbent's score, from 0 to 1 with 1 as the best.
      - name: candidate_score
        data_type: double
        description: The candidate's score on the same scale.
      - name: incumbent_pass_rate
        data_type: double
        description: The share of the incumbent's trials that pass.
      - name: candidate_pass_rate
        data_type: double
        description: The same for the candidate.
      - name: change_rank
        data_type: bigint
        description: Its place in its launch. Those that broke come first, and the largest change on top.
