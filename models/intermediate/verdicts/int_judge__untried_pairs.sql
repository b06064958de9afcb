-- The pairs that a contract or a panel has no call for: listed in judge_pairs, rejected, or tried by another contract alone.
{{ config(meta={'empty_without': ['int_judge__standings']}) }}
{% set keys = rivalry_keys() + ['contract_id'] %}

with standings as (
    select * from {{ ref('int_judge__standings') }}
),

judges as (
    select {{ (keys + ['comparison_id']) | join(', ') }} from standings
    union all
    select
        {{ rivalry_keys() | join(', ') }},
        'ensemble' as contract_id,
        comparison_id
    from standings
    where panel_id is not null
),

shared as (
    select
        comparison_id,
        {{ rivalry_keys() | join(', ') }}
    from standings
    qualify
        min(contract_id) over (partition by {{ rivalry_keys() | join(', ') }})
        <> max(contract_id) over (partition by {{ rivalry_keys() | join(', ') }})
),

expected as (
    {% for source, condition in [(ref('int_judge__listed_pairs'), 'true'), (ref('int_judge__stored_calls'), "status = 'rejected'")] %}
        select
            {{ qualified('pairs', ['experiment_id', 'criterion', 'pair_id']) }},
            {{ models_in_name_order('pairs') }},
            {{ is_ungenerated('pairs') if loop.first else 'true' }} as is_rejected
        from {{ source }} as pairs
        where {{ condition }} and pairs.pair_id is not null
        union distinct
    {% endfor %}
    -- A pair that only another contract tried is missing from this one.
    select
        {{ qualified('pairs', ['experiment_id', 'criterion', 'pair_id']) }},
        {{ models_in_name_order('pairs') }},
        pairs.score_B is null as is_rejected
    from {{ ref('judge_pair_verdicts') }} as pairs
    inner join shared on pairs.comparison_id = shared.comparison_id
),

drawn as (
    select
        {{ qualified('judges', keys) }},
        expected.pair_id,
        max(expected.is_rejected) as is_rejected,
        max(tried.pair_id is not null) as is_tried,
        min({{ draw_of_pair('expected.experiment_id', 'expected.pair_id') }}) as draw
    from judges
    inner join expected on {{ same_keys('judges', 'expected', rivalry_keys()) }}
    left join {{ ref('judge_pair_verdicts') }} as tried on judges.comparison_id = tried.comparison_id and expected.pair_id = tried.pair_id
    group by {{ qualified('judges', keys) }}, expected.pair_id
),

reached as (
    select
        *,
        max(case when is_tried then draw end) over (partition by {{ keys | join(', ') }}) as last_draw
    from drawn
)

select
    {{ keys | join(', ') }},
    pair_id,
    case
        when is_rejected then 'lost'
        -- The runner takes pairs in the order of their draw. Those after the last one tried were left out by chance alone.
        when draw > last_draw then 'not_reached'
        when {{ flag_setting('judge_random_sample') }} then 'waived'
        else 'lost'
    end as fate
from reached
where not is_tried
