-- The latest day must not be a firm regression.
{{ slice_gate('recent', 'On the latest day,', 'The items were not scored on several days.', 'Find what changed in judge_daily_scores.') }}
