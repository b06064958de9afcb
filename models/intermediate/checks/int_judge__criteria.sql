-- Every criterion on which two models met, by any kind of evidence, as seen from each of them in turn.
{% set keys = (launch_keys() + ['criterion']) | join(', ') %}
{% set pair_margin = '2 * ' ~ number_setting('judge_equivalence_margin') %}

with standing as (
    select
        *,
        if(is_pairs, 5 * scored_cases < 4 * due_pairs or not is_order_balanced or is_stuck, coalesce(lack <> 'few_prompts', false))
            as has_failed
    from {{ ref('int_judge__claims') }}
    where is_standing and not is_part and incumbent_model is not null
),

labeled as (
    select
        *,
        {{ as_gain('winrate_B', 'gain') }}
    from {{ ref('int_judge__label_only_criteria') }}
),

findings as (
    select
        {{ keys }},
        if(is_pairs, 'pairs', 'scores') as source,
        gain_z as z,
        {{ estimate_columns('standing', 'gain') }},
        margin,
        is_testable as is_decided,
        has_failed
    from standing
    union all
    select
        {{ keys }},
        'people' as source,
        {{ z_of_interval('people_gain') }} as z,
        {{ estimate_columns('standing', 'people_gain', 'gain') }},
        margin,
        lack is null as is_decided,
        has_failed
    from standing
    where is_pairs and people_gain is not null
    union all
    -- The latest pairs are two more looks at the same data, so they count only if the loss is beyond doubt.
    select
        {{ keys }},
        scenario as source,
        {{ z_of_interval('estimate') }} as z,
        {{ estimate_columns('estimates', 'estimate', 'gain') }},
        margin,
        false as is_decided,
        true as has_failed
    from {{ ref('int_judge__estimates') }} as estimates
    inner join standing on estimates.claim_id = standing.claim_id
    where is_pairs and scenario in ('sound_only', 'latest') and {{ z_of_interval('estimate') }} < if(scenario = 'latest', -3.1e0, 0)
    union all
    select
        experiment_id,
        model_a as incumbent_model,
        model_b as candidate_model,
        criterion,
        'labels' as source,
        {{ z_of_interval('gain') }} as z,
        {{ estimate_columns('labeled', 'gain') }},
        {{ pair_margin }} as margin,
        labeled_cases >= {{ min_prompts() }} as is_decided,
        false as has_failed
    from labeled
    union all
    -- Listed in judge_pairs. If no judge has been there, nothing else speaks for it.
    select distinct
        experiment_id,
        model_a as incumbent_model,
        model_b as candidate_model,
        criterion,
        'listed' as source,
        {{ nulls(['z', 'gain', 'gain_low', 'gain_high', 'margin']) }},
        false as is_decided,
        true as has_failed
    from {{ ref('int_judge__listed_pairs') }}
),

directed as (
    select
        {{ qualified('findings', ['experiment_id', 'criterion', 'source', 'margin', 'is_decided', 'has_failed']) }},
        if(is_turned, candidate_model, incumbent_model) as incumbent_model,
        if(is_turned, incumbent_model, candidate_model) as candidate_model,
        if(is_turned, -z, z) as z,
        if(is_turned, -gain, gain) as gain,
        if(is_turned, -gain_high, gain_low) as gain_low,
        if(is_turned, -gain_low, gain_high) as gain_high
    from findings
    cross join (values (false), (true)) as ways (is_turned)
    where not (is_turned and candidate_model = incumbent_model)
),

-- The finding that is worst for the candidate speaks for the criterion.
worst as (
    select
        {{ keys }},
        {{ qualified('directed', ['source', 'z', 'gain', 'gain_low', 'gain_high', 'margin']) }},
        max(is_decided) over (partition by {{ keys }}) as is_decided,
        min(has_failed) over (partition by {{ keys }}) as has_failed
    from directed
    qualify row_number() over (partition by {{ keys }} order by round(z, 9) nulls last, source, gain) = 1
),

counted as (
    select
        *,
        count(z) over (partition by {{ launch_keys() | join(', ') }}) as tested_criteria
    from worst
),

adjusted as (
    {{ holm('counted', 'z', 'tested_criteria', launch_keys()) }}
)

select
    {{ keys }},
    {{ qualified('adjusted', ['source', 'tested_criteria', 'is_decided', 'has_failed']) }},
    -- A criterion that stands alone needs no correction.
    coalesce(gain_high < 0 and (tested_criteria = 1 or adjusted_p_value < {{ significance_level() }}), false) as is_lost,
    coalesce(gain_low > -margin, false) as is_non_inferior,
    {{ sentences("'criterion.' || replace(source, 'labels', 'people')", named(rate=rate_text('gain'))) }} as finding
from adjusted
cross join {{ all_templates(ref('int_judge__messages')) }}
