{{ config(materialized='ephemeral') if is_left_out(['scores']) }}
{{ config(meta={'empty_without': ['int_judge__score_outcomes']}) }}
{% set scale = ['low', 'high', 'lower_is_better'] %}

with unfinished as (
    select distinct outcomes.comparison_id
    from {{ ref('int_judge__score_outcomes') }} as outcomes
    inner join {{ ref('judge_reconciliation') }} as runs
        on outcomes.experiment_id = runs.experiment_id and runs.model in (outcomes.model_a, outcomes.model_b)
    where runs.our_status = 'unfinished'
),

-- A sentence with a null in it drops out.
worded as (
    select
        *,
        {{ on_criterion('criterion') }} || case
            when is_regression and has_baseline then 'Regression: ' || model_b || ' is worse than ' || model_a || '.'
            when lack is not null then 'No decision on ' || model_b || ' against ' || model_a || ': ' || lack_text || '.'
            when decision = 'A_better' then model_a || ' is better than ' || model_b || '.'
            when decision = 'B_better' then model_b || ' is better than ' || model_a || '.'
            when decision = 'equivalent' then model_b || ' and ' || model_a || ' are equivalent.'
            else 'No clear difference between ' || model_b || ' and ' || model_a || '.'
        end as headline,
        nullif(concat_ws(
            ' ',
            'On ' || {{ counted('shared_items', 'shared item') }} || ', ' || model_b || ' scores '
            || {{ plain_number(on_own_scale('mean_score_B', scale)) }} || ' and ' || model_a || ' '
            || {{ plain_number(on_own_scale('mean_score_A', scale)) }} || ', on a scale from ' || {{ plain_number('low') }}
            || ' to ' || {{ plain_number('high') }} || if(lower_is_better, ' where lower is better.', '.'),
            'The difference is ' || {{ plain_number('raw_difference') }} || ' ({{ level_text() }} interval '
            || {{ plain_number('raw_difference_low') }} || ' to ' || {{ plain_number('raw_difference_high') }} || ').',
            case
                when decision = 'inconclusive'
                    then
                        'A loss of ' || {{ plain_number('(high - low) * margin') }}
                        || if(is_non_inferior, ' is ruled out.', ' is not ruled out: score more items.')
            end,
            case when is_regression and not is_firm_regression then 'Among this many comparisons it may be chance.' end,
            case
                when failed_items > 0
                    then
                        'Scoring failed for ' || model_b || ' alone on ' || {{ counted('failed_items_B', 'item') }}
                        || ', and for ' || model_a || ' alone on ' || {{ whole_number('failed_items_A') }}
                        || if(could_failures_change_it, ', which could change the answer: score them again.', '.')
            end,
            case
                when is_same_contract and items_A + items_B > 2 * listed_items
                    then
                        'Left out, as only one model has the item_id: '
                        || {{ counted('items_A + items_B - 2 * listed_items', 'item') }} || '.'
            end,
            case
                when lack = 'no_direction' then {{ direction_remedy('criterion') }}
                when lack = 'other_contract' then 'Score both with one judge and rubric.'
                when judge_model_id = 'unknown' then 'The log names no judge, so check that both runs had the same one.'
            end,
            case when not is_oriented then 'To test for a regression, name the present model in judge_baseline_models.' end,
            case
                when not has_baseline and model_count > 30
                    then 'Without that, only the first 30 of ' || {{ whole_number('model_count') }} || ' models by name are compared.'
            end
        ), '') as figures
    from {{ ref('int_judge__score_outcomes') }}
)

select
    worded.experiment_id,
    {{ contract_columns('worded') }},
    {{ qualified('worded', ['criterion', 'model_a', 'model_b', 'has_baseline']) }},
    {{ qualified('worded', ['shared_items', 'wins_B', 'wins_A', 'failed_items_A', 'failed_items_B']) }},
    worded.shared_items - worded.wins_B - worded.wins_A as ties,
    {{ qualified('worded', ['mean_score_A', 'mean_score_B']) }},
    {{ estimate_columns('worded', 'mean_difference') }},
    {{ estimate_columns('worded', 'raw_difference') }},
    {{ qualified('worded', ['p_value', 'adjusted_p_value', 'margin', 'decision', 'is_regression', 'is_non_inferior']) }},
    {{ qualified('worded', ['is_firm_regression', 'could_failures_change_it', 'headline']) }},
    concat_ws(' ', worded.headline, worded.figures) as report,
    worded.figures,
    worded.lack,
    -- What stops a launch comes first, and then the best. A run that crashed comes last.
    cast(row_number() over (
        order by
            unfinished.comparison_id is not null or coalesce(worded.lack = 'many_failures', false) asc,
            worded.is_regression and worded.has_baseline desc, worded.lack is not null asc,
            round(if(worded.is_regression, worded.mean_difference, -worded.mean_difference), 9) asc nulls last,
            {{ qualified('worded', ['experiment_id', 'criterion', 'model_b', 'model_a', 'contract_id']) }}
    ) as bigint) as answer_rank,
    {{ estimate_columns('worded', 'human_corrected_difference') }},
    worded.comparison_id
from worded
left join unfinished on worded.comparison_id = unfinished.comparison_id
