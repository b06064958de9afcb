{{ config(meta={'empty_without': ['int_judge__labeled_cases']}) }}
{% set keys = calibration_keys() + contract_keys() %}

with cases as (
    select
        cases.*,
        case
            when count(topics.topic) over (partition by {{ qualified('cases', calibration_keys()) }}) > 0
                then coalesce(topics.topic, 'no topic')
        end as topic
    from {{ ref('int_judge__labeled_cases') }} as cases
    left join {{ ref('int_judge__topic_matches') }} as topics
        on topics.status = 'used' and topics.kind = 'prompt' and {{ same_keys('cases', 'topics', case_keys()) }}
    where cases.is_fair_check
),

sliced as (
    {% for dimension in ['segment', 'length_gap', 'format', 'family', 'topic'] %}
        select
            {{ keys | join(', ') }},
            prompt_id,
            -- A tie against a winner counts half.
            case task when 'pairwise' then abs(score - human_score) else cast(judge_verdict <> human_verdict as double) end as departure,
            '{{ dimension }}' as dimension,
            {{ dimension }} as slice
        from cases
        where {{ dimension }} is not null and score is not null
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
    {{ sentences("'finding.weak_slice'", named(
        dimension="replace(dimension, '_', ' ')", slice='slice', judge='judge_model_id', rate=percent('mean'),
        cases=whole_number('mean_count'), rest=percent('rest_mean')
    )) }} as finding
from slices
cross join {{ all_templates(ref('int_judge__messages')) }}
where z > 0 and adjusted_p_value <= {{ significance_level() }}
