-- Each group of prompts beside the rest of its claim. This is a quick screen: only a group that `may_be_lost` gets an interval.
{{ config(meta={'empty_without': ['int_judge__plain_gains']}) }}
{% set column = 'partition by claim_id, group_by' %}

with sums as (
    select
        claim_id,
        group_by,
        group_value,
        count(*) as cases,
        count(*) filter (where gain < 0) as losses,
        sum(weight) as size,
        sum(weight * gain) as total,
        sum(weight * gain * gain) as squares
    from {{ ref('int_judge__groups') }}
    where kind = 'prompts' and gain is not null
    group by claim_id, group_by, group_value
),

-- A column describes the case if nearly all cases have one value in it.
described as (
    select
        *,
        -- A column such as retries_a is about one side's response. Its twin has these cases of the same value.
        case
            when right(group_by, 2) in ('_a', '_b')
                then sum(cases) over (partition by claim_id, left(group_by, length(group_by) - 1), group_value) - cases
        end as twin_cases
    from sums
    qualify 20 * sum(if(group_value is null, cases, 0)) over ({{ column }}) <= sum(cases) over ({{ column }})
),

compared as (
    select
        {{ qualified('described', ['claim_id', 'group_by', 'group_value', 'cases', 'losses', 'size', 'total', 'twin_cases']) }},
        {{ qualified('claims', ['plain_gain', 'plain_gain_low', 'is_oriented', 'is_pairs', 'scored_cases']) }},
        total / size as gain,
        greatest(judged_variance, 1e-9) as variance,
        scored_cases / effective_cases as design_effect,
        -- A group that varies more than the whole does is no surer for being small.
        greatest(judged_variance, squares / size - 2 * plain_gain * total / size + plain_gain * plain_gain, 1e-9) as own_variance,
        (claims.lost_cases - losses + 1) / (scored_cases - cases + 2) as other_loss_rate,
        group_by = 'segment' or {{ is_listed('group_by', 'judge_segments') }} as is_declared,
        case
            when is_pairs then coalesce({{ side_of('lower(group_value)') }}, {{ side_of_name('lower(group_value)', 'model_a', 'model_b') }})
        end as named_side,
        if((total / size > plain_gain) = is_candidate_b, 'B', 'A') as favoured_side,
        count(*) over (partition by described.claim_id) as claim_groups,
        count(*) over (partition by launch_id, task, contract_id) as launch_groups
    from described
    inner join {{ ref('int_judge__plain_gains') }} as claims on described.claim_id = claims.claim_id
    where group_value is not null and cases >= 5 and greatest(cases, size) < scored_cases - 0.5e0 and size > 0 and not is_part
),

tested as (
    select
        *,
        (gain - plain_gain) / sqrt(own_variance * design_effect * (1 / size - 1 / scored_cases)) as z,
        sum(size * power(gain - plain_gain, 2)) over ({{ column }}) / variance / scored_cases as explained_share
    from compared
),

flagged as (
    select
        *,
        claim_groups * {{ normal_p_value('z') }} < {{ significance_level() }} as differs,
        -- A column that says most of who won may be a copy of the verdict, and so may one with such a name.
        is_pairs and not is_declared and (
            explained_share > 0.5e0
            or {{ has_match('group_by', '(^|[^a-z])(label|gold|rating|feedback|thumbs?|result|outcome)s?($|[^a-z])') }}
        ) as is_echo
    from tested
),

-- The rest are the cases outside all of the column's groups that do better.
rests as (
    select
        *,
        scored_cases - sum(if(differs and z > 0, size, 0)) over ({{ column }}) as rest_size,
        plain_gain * scored_cases - sum(if(differs and z > 0, total, 0)) over ({{ column }}) as rest_total,
        is_pairs and not is_declared and coalesce(
            named_side = favoured_side or (is_echo and lower(group_value) in ('first', 'second', 'tie', 'win', 'loss', 'won', 'lost'))
            or {{ has_match('group_by', '(^|[^a-z])(human|winner|wins?|verdict|vote|choice|chosen|prefer[a-z]*|better)($|[^a-z])') }}, false
        ) as is_verdict,
        coalesce(2 * twin_cases >= cases, false) as befalls_both,
        coalesce(5 * twin_cases < cases, false) and sum(if(differs and z > 0, 1, 0)) over ({{ column }}) = 1 as befalls_one
    from flagged
),

bounded as (
    select
        *,
        rest_total / nullif(rest_size, 0) as rest_gain,
        sqrt(variance * design_effect / greatest(rest_size, 1)) as rest_error
    from rests
)

select
    {{ qualified('bounded', ['claim_id', 'group_by', 'group_value', 'cases', 'losses', 'size', 'gain', 'z', 'differs']) }},
    {{ qualified('bounded', ['other_loss_rate', 'launch_groups', 'explained_share', 'rest_gain']) }},
    is_echo or is_verdict as is_echo,
    (plain_gain * scored_cases - total) / (scored_cases - size) as other_gain,
    is_pairs and befalls_one and not is_echo as befalls_one,
    not (is_verdict or befalls_both)
    and (losses = cases or if(is_oriented, -gain, abs(gain)) > 1.2e0 * sqrt(variance / size)) as may_be_lost,
    not (is_verdict or befalls_both) and differs and z > 0 and is_oriented and coalesce(
        (plain_gain_low > 0 and rest_gain < least(plain_gain / 2, {{ z_value() }} * rest_error))
        or (plain_gain > rest_gain / 2 and rest_gain < -{{ z_value() }} * rest_error), false
    ) as carries_result
from bounded
