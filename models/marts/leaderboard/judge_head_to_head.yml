models:
  - name: judge_head_to_head
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per two models of a component of a leaderboard, in both directions.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_head_to_head_grain
          arguments: {columns: [experiment_id, contract_id, criterion, model_a, model_b]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: model_a
        data_type: string
        description: One model.
      - name: model_b
        data_type: string
        description: The other.
      - name: component
        data_type: bigint
        description: As in judge_leaderboard.
      - name: predicted_winrate_B
        data_type: double
        description: B's win rate by the two ratings.
      - {name: predicted_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: predicted_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: scored_pairs
        data_type: bigint
        description: Scored pairs between the two, on either side. Each pair is there in both directions, so do not sum it.
      - name: observed_winrate_B
        data_type: double
        description: B's corrected win rate over them.
      - {name: observed_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: observed_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: is_misfit
        data_type: boolean
        description: Whether the two rates differ beyond chance, allowing for all that met. Null if these did not.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
