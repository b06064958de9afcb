models:
  - name: judge_daily_winrates
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per comparison and day. Each day counts its own calls, so a fixed set that is judged nightly has a row a
      night.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_daily_winrates_grain
          arguments: {columns: [comparison_id, day]}
    columns:
      - {name: comparison_id, data_type: string, description: "{{ doc('judge_comparison_id') }}"}
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: day
        data_type: date
        description: The day in UTC. A pair that was judged once belongs to the day of its last call.
      - name: scored_pairs
        data_type: bigint
        description: Pairs scored that day.
      - name: winrate_B
        data_type: double
        description: B's corrected rate that day.
      - name: week_pairs
        data_type: bigint
        description: The sum of scored_pairs over the seven days that end with this one.
      - name: week_winrate_B
        data_type: double
        description: B's corrected rate over those days.
      - {name: week_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: week_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: earlier_winrate_B
        data_type: double
        description: B's rate over all days before those. Null if there are none.
      - name: has_changed
        data_type: boolean
        description: >-
          Whether the test behind the alerts finds a rise or a fall, for this judge and rubric alone. Null with too little data.
      - name: reason
        data_type: string
        description: Why has_changed is null.
      - name: series_id
        data_type: string
        description: The row of judge_series that this day belongs to.
      - name: candidate_model
        data_type: string
        description: The model that the series watches on this day.
      - name: bridged_winrate
        data_type: double
        description: The candidate's rate that day, on the scale of an earlier judge. Null if the series follows another judge that day.
      - name: scale_contract_id
        data_type: string
        description: The contract whose scale bridged_winrate is on. Days with different ones cannot be compared.
