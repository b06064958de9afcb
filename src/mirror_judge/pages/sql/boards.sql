{% import '_shared.sql' as shared with context %}
select experiment_id, criterion, contract_id, {{ shared.judge_name('l') }} as judge, count(*) as models, sum(scored_pairs) // 2 as scored_pairs
from judge_leaderboard as l
where {{ shared.chosen_judges('l') }}
group by all
order by scored_pairs desc, experiment_id asc, criterion asc, contract_id asc
