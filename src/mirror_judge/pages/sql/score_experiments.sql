{% import '_shared.sql' as shared with context %}
select distinct experiment_id from judge_score_summary as s
where {{ shared.chosen('s', candidate=['model']) }}
order by experiment_id
