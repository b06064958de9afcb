-- Every criterion on which two models met, by any kind of evidence, as seen from each of them in turn.
{% set keys = (launch_keys() + ['criterion']) | join(', ') %}

with outcomes as (
    select
        *,
        lack is null and 10 * scored_pairs >= 9 * total_pairs as is_settled
    from {{ ref('int_judge__decision_outcomes') }}
),

-- A contract that settles nothing does not wipe out the loss that the one before it found.
standing as (
    select * from outcomes
    qualify is_current or not max(is_current and is_settled) over (partition by {{ rivalry_keys() | join(', ') }})
),

-- z is positive where the candidate does better, and `figure` is its rate or its gain.
findings as (
    {% for rate, source in [('rate', 'pairs'), ('people_rate', 'people')] %}
        select
            {{ keys }},
            '{{ source }}' as source,
            {{ z_of_interval(rate) }} + 0 * {{ rate }} as z,
            {{ estimate_columns('standing', rate, 'figure') }},
            0.5e0 as even,
            {{ number_setting('judge_equivalence_margin') }} as margin,
            lack is null as is_decided,
            5 * scored_pairs < 4 * due_pairs or not is_order_balanced or is_stuck as has_failed
        from standing
        {{ 'where people_rate is not null' if source == 'people' }}

        union all
    {% endfor %}

    -- The latest pairs are two more looks at the same data, so they count only if the loss is beyond doubt.
    select
        {{ qualified('doubts', launch_keys() + ['criterion']) }},
        doubts.scenario as source,
        {{ z_of_interval('doubts.winrate') }} as z,
        {{ estimate_columns('doubts', 'winrate', 'figure') }},
        0.5e0 as even,
        {{ number_setting('judge_equivalence_margin') }} as margin,
        false as is_decided,
        true as has_failed
    from {{ ref('judge_sensitivity') }} as doubts
    inner join standing on doubts.comparison_id = standing.comparison_id
    where doubts.scenario in ('sound_only', 'latest') and {{ z_of_interval('doubts.winrate') }} < if(doubts.scenario = 'latest', -3.1e0, 0)

    union all

    select
        experiment_id,
        model_a as incumbent_model,
        model_b as candidate_model,
        criterion,
        'scores' as source,
        z,
        {{ estimate_columns('scores', 'mean_difference', 'figure') }},
        0e0 as even,
        margin,
        lack is null as is_decided,
        coalesce(lack <> 'few_prompts', false) as has_failed
    from {{ ref('int_judge__score_outcomes') }} as scores
    where is_standing

    union all

    select
        experiment_id,
        model_a as incumbent_model,
        model_b as candidate_model,
        criterion,
        'labels' as source,
        {{ z_of_interval('winrate_B') }} as z,
        {{ estimate_columns('labels', 'winrate_B', 'figure') }},
        0.5e0 as even,
        {{ number_setting('judge_equivalence_margin') }} as margin,
        labeled_cases >= {{ min_prompts() }} as is_decided,
        false as has_failed
    from {{ ref('int_judge__label_only_criteria') }} as labels

    union all

    -- Listed in judge_pairs. If no judge has been there, nothing else speaks for it.
    select distinct
        experiment_id,
        model_a as incumbent_model,
        model_b as candidate_model,
        criterion,
        'listed' as source,
        {{ nulls(['z', 'figure', 'figure_low', 'figure_high', 'even', 'margin']) }},
        false as is_decided,
        true as has_failed
    from {{ ref('int_judge__listed_pairs') }}
),

directed as (
    select
        {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] %}
            if(ways.is_turned, 2 * findings.even - findings.figure{{ other }}, findings.figure{{ own }}) as figure{{ own }},
        {% endfor %}
        {{ qualified('findings', ['experiment_id', 'criterion', 'source', 'even', 'margin', 'is_decided', 'has_failed']) }},
        if(ways.is_turned, findings.candidate_model, findings.incumbent_model) as incumbent_model,
        if(ways.is_turned, findings.incumbent_model, findings.candidate_model) as candidate_model,
        if(ways.is_turned, -findings.z, findings.z) as z
    from findings
    cross join (values (false), (true)) as ways (is_turned)
    where not (ways.is_turned and findings.candidate_model = findings.incumbent_model)
),

-- The finding that is worst for the candidate speaks for the criterion.
worst as (
    select
        {{ keys }},
        {{ qualified('directed', ['source', 'z', 'figure', 'figure_low', 'figure_high', 'even', 'margin']) }},
        {{ normal_p_value('z') }} as p_value,
        max(is_decided) over (partition by {{ keys }}) as is_decided,
        min(has_failed) over (partition by {{ keys }}) as has_failed
    from directed
    qualify row_number() over (partition by {{ keys }} order by round(z, 9) nulls last, source, figure) = 1
),

{% set launch = 'partition by ' ~ launch_keys() | join(', ') %}
scaled as (
    select
        *,
        count(z) over ({{ launch }}) as tested_criteria,
        p_value * (count(z) over ({{ launch }}) + 1 - rank() over ({{ launch }} order by round(abs(z), 9) desc nulls last))
            as scaled_p_value
    from worst
)

select
    {{ keys }},
    source,
    tested_criteria,
    is_decided,
    has_failed,
    -- Holm's correction. A criterion that stands alone needs none.
    coalesce(figure_high < even and (
        tested_criteria = 1
        or max(scaled_p_value) over ({{ launch }} order by round(abs(z), 9) desc nulls last) < {{ significance_level() }}
    ), false) as is_lost,
    coalesce(figure_low > even - margin, false) as is_non_inferior,
    case source
        when 'scores' then 'by its scores'
        when 'pairs' then {{ percent('figure') }}
        when 'latest' then {{ percent('figure') }} || ' on the latest pairs'
        when 'sound_only' then {{ percent('figure') }} || ' on the pairs without a suspect response'
        else {{ percent('figure') }} || ' by people'
    end as finding
from scaled
