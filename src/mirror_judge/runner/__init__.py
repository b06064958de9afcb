"""Makes the calls in judge_queue and appends them to a log. The dbt package works without it."""
