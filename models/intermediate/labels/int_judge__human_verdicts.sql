-- What people say of each pair (the choice of most, else the net vote) and item (the mean).
with means as (
    select
        {{ case_keys() | join(', ') }},
        if(task = 'pairwise' and 2 * count(case human_score when 0.5e0 then 1 end) > count(*), 0.5e0, avg(human_score)) as mean_score,
        count(*) as label_count,
        max(labeled_at) as labeled_at,
        max(serves_every_experiment) as serves_every_experiment
    from {{ ref('int_judge__label_matches') }}
    where status = 'used'
    group by {{ case_keys() | join(', ') }}
)

select
    {{ case_keys() | join(', ') }},
    case task when 'pairwise' then (sign(mean_score - 0.5e0) + 1) / 2 else mean_score end as human_score,
    {{ verdict_of('mean_score') }} as human_verdict,
    label_count,
    labeled_at,
    serves_every_experiment
from means
