models:
  - name: judge_daily_scores
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, model, criterion and day. Each day counts its own calls.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_daily_scores_grain
          arguments: {columns: [experiment_id, contract_id, model, criterion, day]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - name: model
        data_type: string
        description: The model whose responses were scored.
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: day
        data_type: date
        description: The day in UTC.
      - name: scored_items
        data_type: bigint
        description: Items scored that day.
      - name: mean_score
        data_type: double
        description: Their mean score, from 0 to 1.
      - name: week_items
        data_type: bigint
        description: The sum of scored_items over the seven days that end with this one.
      - name: week_mean_score
        data_type: double
        description: The mean score over those days.
      - {name: week_mean_score_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: week_mean_score_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: earlier_mean_score
        data_type: double
        description: The mean over all days before those. Null if there are none.
      - name: has_changed
        data_type: boolean
        description: >-
          Whether the test behind the alerts finds a rise or a fall, for this judge and rubric alone. Null with too little data.
      - name: reason
        data_type: string
        description: Why has_changed is null.
      - {name: series_id, data_type: string, description: "{{ doc('judge_series_id') }}"}
      - name: bridged_mean_score
        data_type: double
        description: >-
          The mean of the day's own traffic, converted so that it compares across changes of judge. Each day of a series has it in
          one row.
      - name: scale_contract_id
        data_type: string
        description: >-
          The contract whose scale bridged_mean_score is on. It is the earliest that shares enough cases with this one, or this
          one.
