models:
  - name: judge_series
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per series, which says whether a drop in it would be seen.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_series_grain
          arguments: {columns: [series_id]}
    columns:
      - {name: series_id, data_type: string, description: "{{ doc('judge_series_id') }}"}
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise or pointwise.
      - name: model
        data_type: string
        description: The model of its latest day.
      - name: incumbent_model
        data_type: string
        description: For pairs, the model that the win rate is against. Null for scores.
      - name: contract_id
        data_type: string
        description: The contract of its latest day.
      - name: first_day
        data_type: date
        description: Its first day with a scored case.
      - name: last_day
        data_type: date
        description: Its latest.
      - name: day_count
        data_type: bigint
        description: The days that have one.
      - name: overdue_on
        data_type: date
        description: The day on which it is a no_data alert, if nothing more arrives. Null under three days.
      - name: earlier_mean
        data_type: double
        description: The score or win rate over the 28 days before the latest seven, converted across any change of judge.
      - name: week_mean
        data_type: double
        description: That over the latest seven.
      - name: status
        data_type: string
        description: watched, or else no_history, no_times, too_few or undated_floor.
      - name: reason
        data_type: string
        description: Why it is not watched, and which rows are on no day.
