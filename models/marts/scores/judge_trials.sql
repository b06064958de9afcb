{{ config(meta={'empty_without': ['judge_scores']}) }}
{% set keys = (['experiment_id', 'contract_id'] + contract_keys() + ['model', 'criterion']) | join(', ') %}

with records as (
    select
        {{ keys }},
        trials,
        passed_trials,
        count(*) as items,
        sum(weight) as weight
    from {{ ref('judge_scores') }}
    where trials > 0
    group by {{ keys }}, trials, passed_trials
)

select
    {{ keys }},
    cast(n as bigint) as k,
    cast(sum(items) as bigint) as items,
    sum(weight * {{ all_drawn_from('passed_trials', 'trials', 'n') }}) / nullif(sum(weight), 0) as pass_all_rate,
    1 - sum(weight * {{ all_drawn_from('trials - passed_trials', 'trials', 'n') }}) / nullif(sum(weight), 0) as pass_any_rate
from records
inner join {{ integers(100) }} as draws on records.trials >= draws.n
group by {{ keys }}, n
