-- The slice of each comparison that is surest of a loss: among its segments, and on the candidate's latest day of several.
{{ config(meta={'empty_without': ['int_judge__shared_items']}) }}
{% set keys = score_comparison_keys() %}

with items as (
    select * from {{ ref('int_judge__shared_items') }}
    where difference is not null
),

rescored as (
    select
        {{ qualified('items', keys + ['item_id', 'prompt_id', 'score_A']) }},
        days.day,
        days.score as score_B,
        min(days.day) over (partition by {{ qualified('items', keys) }}) as first_day
    from items
    inner join {{ ref('int_judge__item_days') }} as days
        on {{ same_keys('items', 'days', scoring_keys() + ['item_id']) }} and items.model_b = days.model
    qualify days.day = max(days.day) over (partition by {{ qualified('items', keys) }})
),

sliced as (
    select
        {{ (keys + ['prompt_id', 'difference']) | join(', ') }},
        'segments' as gate,
        'segment ' || segment as slice
    from items
    where segment is not null

    union all

    select
        {{ qualified('items', keys + ['prompt_id', 'difference']) }},
        'segments' as gate,
        more.segment_by || ' ' || more.segment as slice
    from items
    inner join {{ ref('int_judge__case_segments') }} as more
        on
            more.task = 'pointwise' and {{ same_keys('items', 'more', ['experiment_id', 'criterion']) }}
            and items.model_b = more.model_a and items.item_id = more.case_id

    union all

    -- Against the baseline's score of the same day, if it has one.
    select
        {{ qualified('rescored', keys + ['prompt_id']) }},
        round(rescored.score_B - coalesce(days.score, rescored.score_A), 12) as difference,
        'recent' as gate,
        cast(rescored.day as string) as slice
    from rescored
    left join {{ ref('int_judge__item_days') }} as days
        on {{ same_keys('rescored', 'days', scoring_keys() + ['item_id', 'day']) }} and rescored.model_a = days.model
    where rescored.first_day < rescored.day
),

means as (
    {{ mean_difference('sliced', 'difference', keys + ['gate', 'slice'], 'prompt_id') }}
),

tested as (
    select
        *,
        -- Bonferroni's correction, over all such slices of the candidate.
        count(*) over (partition by experiment_id, model_b, gate) * {{ normal_p_value('z') }} < {{ significance_level() }} as is_firm
    from means
    where shared_items >= 10 and z is not null
)

select
    {{ stable_id(keys) }} as sliced_id,
    gate as sliced_for,
    slice,
    shared_items as slice_items,
    mean_difference as slice_difference,
    is_firm
from tested
qualify row_number() over (partition by {{ keys | join(', ') }}, gate order by round(z, 9), slice) = 1
