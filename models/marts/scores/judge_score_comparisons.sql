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
            when not is_same_contract then 'they were scored by different judges or rubrics, so any gap may be the judge'
            when shared_items = 0 then 'no item has a score for both'
            when {{ has_few_prompts('effective_prompts') }}
                then
                    'they share only ' || {{ whole_number('floor(effective_prompts + 1e-9)') }}
                    || ' of the {{ min_prompts() }} prompts needed'
            when 4 * failed_items > shared_items then 'over a fifth of the items failed for one of them'
        end as lack,
        (mean_difference * shared_items + worst_of_failed) / nullif(shared_items + failed_items, 0) - mean_difference as worst_shift,
        (mean_difference * shared_items + worst_of_failed + failed_items) / nullif(shared_items + failed_items, 0)
        - mean_difference as best_shift,
        -- Bonferroni's correction, as a gate over ten criteria has ten chances of a false alarm.
        {{ clip('(p_value * count(p_value) over (partition by experiment_id, model_b))') }} as adjusted_p_value
    from compared
),

decided as (
    select
        *,
        if(lack is null, {{ score_decision('0') }}, 'insufficient_data') as decision,
        {{ raw_difference() }},
        coalesce(mean_difference_high < 0, false) as is_regression,
        lack is null and mean_difference_low > -margin as is_non_inferior,
        coalesce(lack is null and failed_items > 0 and (
            {{ score_decision('worst_shift') }} <> {{ score_decision('best_shift') }}
            or (mean_difference_low + worst_shift > -margin) <> (mean_difference_low + best_shift > -margin)
        ), false) as could_failures_change_it
    from doubted
)

select
    decided.experiment_id,
    {{ contract_columns('decided') }},
    {{ qualified('decided', ['criterion', 'model_a', 'model_b', 'has_baseline'] + counts) }},
    decided.shared_items - decided.wins_B - decided.wins_A as ties,
    {{ qualified('decided', ['mean_score_A', 'mean_score_B']) }},
    {{ estimate_columns('decided', 'mean_difference') }},
    {{ estimate_columns('decided', 'raw_difference') }},
    {{ qualified('decided', ['p_value', 'adjusted_p_value', 'margin', 'decision', 'is_regression', 'is_non_inferior']) }},
    decided.is_regression and decided.adjusted_p_value < {{ significance_level() }} as is_firm_regression,
    decided.could_failures_change_it,
    {{ score_headline() }} as headline,
    {{ score_report() }} as report
from decided
