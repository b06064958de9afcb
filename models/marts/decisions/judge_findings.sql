{% set keys = calibration_keys() + contract_keys() %}

with labeled as (
    select
        {{ qualified('pairs', ['experiment_id', 'contract_id'] + contract_keys() + ['prompt_id', 'segment']) }},
        'default' as criterion,
        'pairwise' as task,
        abs(pairs.judge_score_B - pairs.human_score_B) as departure,
        case
            when greatest(pairs.length_a, pairs.length_b) > 2 * least(pairs.length_a, pairs.length_b) then 'over twice as long'
            when {{ longer_side() }} is not null then '1.2 to 2 times as long'
            when pairs.length_a + pairs.length_b > 0 then 'similar lengths'
        end as length_gap,
        case
            when pairs.format_a = pairs.format_b then 'the same format'
            when pairs.format_a < pairs.format_b then pairs.format_a || ' against ' || pairs.format_b
            else pairs.format_b || ' against ' || pairs.format_a
        end as format,
        case
            when families.own_side is null or pairs.human_choice = 'tie' then 'no side of its own to favour'
            when families.own_side = pairs.human_choice then 'people chose its own family'
            else 'people chose against its own family'
        end as family
    from {{ ref('int_judge__labeled_pairs') }} as pairs
    inner join {{ ref('int_judge__comparison_families') }} as families on pairs.comparison_id = families.comparison_id

    union all

    select
        {{ (['experiment_id', 'contract_id'] + contract_keys() + ['prompt_id', 'segment']) | join(', ') }},
        criterion,
        'pointwise' as task,
        cast({{ passes('score') }} <> {{ passes('human_score') }} as double) as departure,
        case log_length > avg(log_length) over (partition by experiment_id, contract_id, criterion) + 1e-9
            when true then 'longer than usual' when false then 'shorter than usual'
        end as length_gap,
        format,
        case when is_own_family then 'its own family' else 'other families' end as family
    from {{ ref('int_judge__described_items') }}
    where human_score is not null
),

sliced as (
    {% for dimension in ['segment', 'length_gap', 'format', 'family'] %}
        select
            {{ keys | join(', ') }},
            prompt_id,
            departure,
            '{{ dimension }}' as dimension,
            {{ dimension }} as slice
        from labeled
        where {{ dimension }} is not null and departure is not null
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

contrasts as (
    {{ slice_contrasts('sliced', 'departure', keys + ['dimension'], 'slice', 'prompt_id') }}
),

slices as (
    {{ benjamini_hochberg('contrasts', calibration_keys()) }}
)

select
    experiment_id,
    contract_id,
    {{ contract_keys() | join(', ') }},
    criterion,
    task,
    cast(row_number() over (
        partition by {{ calibration_keys() | join(', ') }} order by round(z, 9) desc, dimension asc, slice asc
    ) as bigint) as finding_rank,
    dimension,
    slice,
    mean_count as labeled_count,
    mean as disagreement_rate,
    mean_low as disagreement_rate_low,
    mean_high as disagreement_rate_high,
    rest_mean as rest_disagreement_rate,
    adjusted_p_value,
    'Where ' || replace(dimension, '_', ' ') || ' is "' || slice || '", ' || judge_model_id || ' departs from people on '
    || {{ percent('mean') }} || ' of ' || {{ whole_number('mean_count') }} || ' labelled cases, against '
    || {{ percent('rest_mean') }} || ' elsewhere.' as finding
from slices
where z > 0 and adjusted_p_value <= {{ significance_level() }}
