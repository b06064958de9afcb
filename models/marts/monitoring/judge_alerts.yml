models:
  - name: judge_alerts
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per alert, open or closed.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_alerts_grain
          arguments: {columns: [alert_id]}
    columns:
      - name: alert_id
        data_type: string
        description: What the alert is about, and the day on which it opened. List it in judge_accepted_alerts to close it.
      - {name: series_id, data_type: string, description: "{{ doc('judge_series_id') }}"}
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise or pointwise.
      - name: model
        data_type: string
        description: The model that was live, which for pairs is the candidate.
      - name: incumbent_model
        data_type: string
        description: For pairs, the model that the win rate is against. Null for scores.
      - name: kind
        data_type: string
        description: >-
          score_drop, winrate_drop, below_minimum, floor_failures, judge_errors, judge_changed, judge_drift, agreement_drop,
          calibration_overdue or no_data. judge_changed and judge_drift close after 28 days, and the latter also once labels show that
          the judge agrees with people. no_data needs a series that ran for three days. Without judge_today it needs 8, and another
          series that went on, or 28 if that is in another experiment.
      - name: cause
        data_type: string
        description: >-
          For a drop of the score or the win rate, model, traffic, judge or unknown. Else null. judge: Over half of the drop disappears
          once the two judges are put on one scale. This alert closes after a week. traffic: Over half of it disappears if the segments
          are weighted as they were before. unknown: The judge changed, and there is no bridge. model: None of those applies. Traffic
          that gets harder within its segments looks the same.
      - name: segment_by
        data_type: string
        description: The column of the segment, where one segment fell.
      - name: segment
        data_type: string
        description: That segment. Null for the whole series.
      - name: first_day
        data_type: date
        description: The day on which it began. For a slow slide, a rough one.
      - name: opened_on
        data_type: date
        description: The day of the traffic with which it could be told.
      - name: closed_on
        data_type: date
        description: The day on which it was over. Null while it lasts, even if it is accepted.
      - name: is_open
        data_type: boolean
        description: Whether it lasts and is not accepted.
      - name: is_accepted
        data_type: boolean
        description: Whether judge_accepted_alerts lists it.
      - name: figure_before
        data_type: double
        description: The earlier level, or the limit, from 0 to 1. Null for an alert without a figure.
      - name: figure_after
        data_type: double
        description: The mean figure since it began. For a closed alert, up to the day on which it opened.
      - name: figure_now
        data_type: double
        description: The figure over the latest three days. Null for a kind that has no figure, or with no data on those days.
      - name: message
        data_type: string
        description: What happened, and why.
      - name: remedy
        data_type: string
        description: What to do.
      - {name: answer_rank, data_type: bigint, description: "{{ doc('judge_answer_rank') }}"}
