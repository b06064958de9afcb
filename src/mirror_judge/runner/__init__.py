"""Makes the calls in judge_queue or judge_score_queue, and appends them to a log. The dbt package works without it."""
