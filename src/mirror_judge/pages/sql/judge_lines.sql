-- Each check counts once for a judge, at its worst. A check that passed anywhere was measured.
with checks as ({% include '_checks.sql' %}),

worst as (
    select judge, contract_id, check_name, arg_min(mark, if(mark in ('too_few', 'not_measured'), 100, 0) + severity) as mark
    from checks
    group by all
),

-- The command's ranking, on the labelled pairs that most judges saw.
ranked as (
    select contract_id, kappa, compared_count, 2 * compared_count >= max(compared_count) over () as is_ranked
    from ({{ query('judges') | replace('$1', '$experiment::varchar') | replace('$2', '$criterion::varchar') }})
),

labeled as (
    select contract_id, weighted_avg(kappa, compared_count) as kappa, sum(compared_count)::bigint as compared_count
    from judge_human_agreement
    semi join (select source_experiment_id as experiment_id, criterion, contract_id from checks where check_name = 'human_agreement')
        using (experiment_id, criterion, contract_id)
    where kappa is not null
    group by all
)

select
    judge,
    {% for name, marks in [('fails', ['fail']), ('warns', ['warn']), ('mitigated', ['mitigated']), ('unmeasured', ['too_few', 'not_measured']), ('passes', ['pass'])] %}
    string_agg(check_name, ', ' order by check_name) filter (mark in {{ marks }}) as {{ name }},
    {% endfor %}
    any_value(coalesce(ranked.kappa, labeled.kappa)) as kappa, any_value(coalesce(ranked.compared_count, labeled.compared_count)) as labels,
    coalesce(any_value(ranked.is_ranked), false) as is_ranked, contract_id,
    2 * count(*) filter (mark in ('too_few', 'not_measured')) > count(*) as is_unchecked,
    (select list(distinct experiment_id order by experiment_id) from checks where checks.contract_id = worst.contract_id) as experiments
from worst left join ranked using (contract_id) left join labeled using (contract_id)
group by judge, contract_id
order by is_ranked desc, kappa desc nulls last, count(*) filter (mark = 'fail') asc, count(*) filter (mark = 'pass') desc, judge asc, contract_id asc
