select 1 as found from judge_cases where coalesce(response, response_a, response_b) is not null limit 1
