-- Whether a model's strength can be told from its style: it needs pairs of like length, and of like format unless formats vary elsewhere.
{{ config(meta={'empty_without': ['int_judge__battles']}) }}
{% set keys = scoring_keys() | join(', ') %}

with matchups as (
    select
        {{ keys }},
        model_a,
        model_b,
        count(*) as pairs,
        count(*) filter (where abs(coalesce(x, 0)) <= 0.1e0) as like_lengths,
        count(*) filter (where coalesce(f, 0) = 0) as like_formats,
        max(coalesce(min(f) < max(f), false)) over (partition by {{ keys }}) as do_formats_vary
    from {{ ref('int_judge__battles') }}
    where coalesce(x, f) is not null
    group by {{ keys }}, model_a, model_b
)

select
    {{ keys }},
    if(sides.is_a, matchups.model_a, matchups.model_b) as model,
    sum(matchups.like_lengths) >= greatest(10, sum(matchups.pairs) / 20)
    and (sum(matchups.like_formats) >= 10 or max(matchups.do_formats_vary)) as has_overlap
from matchups
cross join (values (true), (false)) as sides (is_a)
group by {{ keys }}, if(sides.is_a, matchups.model_a, matchups.model_b)
