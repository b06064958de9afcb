select count(coalesce(response, response_a, response_b)) > 0 as has_texts, count(lowest_response) > 0 as do_trials_differ
from judge_cases
