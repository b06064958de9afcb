-- What each comparison of scores shows. `lack` is a code for why it decides nothing.
{{ config(meta={'empty_without': ['int_judge__score_matchups']}) }}
{% set keys = scoring_keys() + ['model_a', 'model_b'] %}
{% set sided = ['large_wins_A', 'large_wins_B', 'other_judge_A', 'other_judge_B', 'lone_passes_A', 'lone_passes_B', 'labels_B'] %}
{% set counts = ['shared_items', 'wins_B', 'wins_A', 'failed_items_A', 'failed_items_B'] %}

with compared as (
    select
        matchups.*,
        {% for count in counts + ['listed_items'] + sided %}
            coalesce(found.{{ count }}, 0) as {{ count }},
        {% endfor %}
        {{ qualified('found', ['mean_score_A', 'mean_score_B', 'mean_difference', 'effective_prompts', 'worst_of_failed', 'z']) }},
        {{ qualified('found', ['human_z', 'mean_residual_B']) }},
        found.human_corrected_difference as people_difference,
        {% for part, reach in [('', ''), ('_low', ' - found.human_reach'), ('_high', ' + found.human_reach')] %}
            case
                when least(found.labels_A, found.labels_B) >= 30 then {{ clip('found.human_corrected_difference' ~ reach, '-1e0') }}
            end as human_corrected_difference{{ part }},
        {% endfor %}
        {{ clip('found.mean_difference - found.reach', '-1e0') }} as mean_difference_low,
        {{ clip('found.mean_difference + found.reach', '-1e0') }} as mean_difference_high,
        {{ normal_p_value('found.z') }} as p_value,
        found.failed_items_A + found.failed_items_B as failed_items,
        coalesce({{ criterion_setting('margin', 'matchups.criterion') }}, {{ number_setting('judge_score_margin') }}) as margin
    from {{ ref('int_judge__score_matchups') }} as matchups
    left join {{ ref('int_judge__score_differences') }} as found on {{ same_keys('matchups', 'found', keys) }}
),

doubted as (
    select
        *,
        case
            when least(items_A, items_B) = 0 then 'no_score'
            when has_no_direction then 'no_direction'
            when not is_same_contract then 'other_contract'
            when shared_items = 0 then 'no_shared_item'
            when {{ has_few_prompts('effective_prompts') }} then 'few_prompts'
            when 4 * failed_items > shared_items then 'many_failures'
        end as lack,
        coalesce(mean_difference_high < 0, false) and not has_no_direction as has_fallen,
        (mean_difference * shared_items + worst_of_failed) / nullif(shared_items + failed_items, 0) - mean_difference as worst_shift,
        (mean_difference * shared_items + worst_of_failed + failed_items) / nullif(shared_items + failed_items, 0)
        - mean_difference as best_shift,
        greatest(1, count(p_value) over (partition by experiment_id, model_b)) as tests,
        -- Bonferroni's correction, as a gate over ten criteria has ten chances of a false alarm.
        {{ clip('(p_value * count(p_value) over (partition by experiment_id, model_b))') }} as adjusted_p_value
    from compared
),

decided as (
    select
        *,
        if(lack is null, {{ score_decision('mean_difference_low', 'mean_difference_high', 'margin') }}, 'insufficient_data') as decision,
        {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] %}
            (high - low) * if(lower_is_better, -mean_difference{{ other }}, mean_difference{{ own }}) as raw_difference{{ own }},
        {% endfor %}
        {{ stable_id(score_comparison_keys()) }} as comparison_id,
        -- An old or a trial contract that decides nothing gives way to one that does, and every other gives way to a cascade.
        if(
            max(lack is null and rubric_version = 'cascade') over (partition by {{ matchup_keys() | join(', ') }}),
            rubric_version = 'cascade',
            lack is null or has_fallen
            or not max(lack is null) over (partition by {{ matchup_keys() | join(', ') }})
        ) as is_standing,
        has_fallen as is_regression,
        has_fallen and adjusted_p_value < {{ significance_level() }} as is_firm_regression,
        lack is null and mean_difference_low > -margin as is_non_inferior,
        coalesce(lack is null and failed_items > 0 and (
            {{ score_decision('mean_difference_low + worst_shift', 'mean_difference_high + worst_shift', 'margin') }}
            <> {{ score_decision('mean_difference_low + best_shift', 'mean_difference_high + best_shift', 'margin') }}
            or (mean_difference_low + worst_shift > -margin) <> (mean_difference_low + best_shift > -margin)
        ), false) as could_failures_change_it
    from doubted
)

select
    *,
    is_regression and is_oriented and lack is null and not is_firm_regression as may_be_chance,
    case lack
        when 'no_score' then if(items_B = 0, model_b, model_a) || ' has no score on it'
        when 'no_direction' then 'nothing says whether a high score is good or bad'
        when 'other_contract' then 'they were scored by different judges or rubrics, so any gap may be the judge'
        when 'no_shared_item' then 'no item has a score for both'
        when 'many_failures' then 'over a fifth of the items failed for one of them'
        when 'few_prompts'
            then 'they share only ' || {{ whole_number('floor(effective_prompts + 1e-9)') }} || ' of the {{ min_prompts() }} prompts needed'
    end as lack_text
from decided
