-- What each comparison of scores shows. `lack` is a code for why it decides nothing.
{{ config(meta={'empty_without': ['int_judge__score_matchups']}) }}
{% set keys = scoring_keys() + ['model_a', 'model_b'] %}
{% set counts = ['shared_items', 'wins_B', 'wins_A', 'failed_items_A', 'failed_items_B'] %}

with compared as (
    select
        matchups.*,
        {% for count in counts + ['listed_items'] %}
            coalesce(found.{{ count }}, 0) as {{ count }},
        {% endfor %}
        {{ qualified('found', ['mean_score_A', 'mean_score_B', 'mean_difference', 'effective_prompts', 'worst_of_failed']) }},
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
            when not is_same_contract then 'other_contract'
            when shared_items = 0 then 'no_shared_item'
            when {{ has_few_prompts('effective_prompts') }} then 'few_prompts'
            when 4 * failed_items > shared_items then 'many_failures'
        end as lack,
        (mean_difference * shared_items + worst_of_failed) / nullif(shared_items + failed_items, 0) - mean_difference as worst_shift,
        (mean_difference * shared_items + worst_of_failed + failed_items) / nullif(shared_items + failed_items, 0)
        - mean_difference as best_shift,
        -- Bonferroni's correction, as a gate over ten criteria has ten chances of a false alarm.
        {{ clip('(p_value * count(p_value) over (partition by experiment_id, model_b))') }} as adjusted_p_value
    from compared
)

select
    *,
    if(lack is null, {{ score_decision('mean_difference_low', 'mean_difference_high', 'margin') }}, 'insufficient_data') as decision,
    {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] %}
        (high - low) * if(lower_is_better, -mean_difference{{ other }}, mean_difference{{ own }}) as raw_difference{{ own }},
    {% endfor %}
    coalesce(mean_difference_high < 0, false) as is_regression,
    coalesce(mean_difference_high < 0, false) and adjusted_p_value < {{ significance_level() }} as is_firm_regression,
    lack is null and mean_difference_low > -margin as is_non_inferior,
    coalesce(lack is null and failed_items > 0 and (
        {{ score_decision('mean_difference_low + worst_shift', 'mean_difference_high + worst_shift', 'margin') }}
        <> {{ score_decision('mean_difference_low + best_shift', 'mean_difference_high + best_shift', 'margin') }}
        or (mean_difference_low + worst_shift > -margin) <> (mean_difference_low + best_shift > -margin)
    ), false) as could_failures_change_it
from doubted
