-- What people say of each pair (the choice of most, else the net vote) and item (the mean).
-- Targeted labels count only where a case has no others.
{{ config(meta={'empty_without': ['int_judge__label_matches']}) }}

with means as (
    select
        {{ case_keys() | join(', ') }},
        case
            when task = 'pairwise' and 2 * count(case human_score when 0.5e0 then 1 end) > count(*) then 0.5e0
            else avg(human_score)
        end as mean_score,
        is_targeted,
        count(*) as label_count,
        max(labeled_at) as labeled_at,
        bool_or(serves_every_experiment) as serves_every_experiment,
        row_number() over (partition by {{ case_keys() | join(', ') }} order by is_targeted) as preference
    from {{ ref('int_judge__label_matches') }}
    where status = 'used'
    group by {{ case_keys() | join(', ') }}, is_targeted
)

select
    {{ case_keys() | join(', ') }},
    case task when 'pairwise' then (sign(mean_score - 0.5e0) + 1) / 2 else mean_score end as human_score,
    {{ verdict_of('mean_score', is_human=true) }} as human_verdict,
    is_targeted,
    label_count,
    labeled_at,
    serves_every_experiment
from means
where preference = 1
