{% import '_shared.sql' as shared with context %}
select *, {{ shared.judge_name('c') }} as judge from judge_score_comparisons as c
where {{ shared.chosen('c', candidate=['model_a', 'model_b']) }}
order by answer_rank
