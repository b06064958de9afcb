-- The scores must meet the goal. Where nothing says which model is the new one, no answer may depend on that.
{% set scale = ['low', 'high', 'lower_is_better'] %}

select
    comparison_id,
    goal,
    case
        when is_regression or (not is_oriented and decision = 'B_better')
            then if(goal = 'no_worse' and is_oriented and is_non_inferior, 'pass', 'block')
        when lack is not null then 'block'
        when goal = 'better' then if(decision = 'B_better', 'pass', 'block')
        when goal = 'no_worse' then if(is_non_inferior and (is_oriented or decision = 'equivalent'), 'pass', 'block')
        else 'pass'
    end as status,
    concat_ws(
        ' ',
        case when not is_regression then 'No decision: ' || lack_text || '.' end,
        model_b || ' scores ' || {{ plain_number(on_own_scale('mean_score_B', scale)) }} || ' and ' || model_a || ' '
        || {{ plain_number(on_own_scale('mean_score_A', scale)) }} || ' on ' || {{ counted('shared_items', 'shared item') }}
        || if(lower_is_better, ', where lower is better', '') || '. The difference is ' || {{ plain_number('raw_difference') }}
        || ' ({{ level_text() }} interval ' || {{ plain_number('raw_difference_low') }} || ' to '
        || {{ plain_number('raw_difference_high') }} || ').'
    ) as evidence,
    case
        when not is_oriented and lack is null then 'Name the present model in judge_baseline_models.'
        when is_regression and 5 * rescored_items_B > scored_items_B
            then 'Its runs of several days were averaged. If the latest replaces the others, check it alone. Else keep ' || model_a || '.'
        when is_regression then 'Keep ' || model_a || ', and read the items that fell.'
        when lack = 'no_direction' then {{ direction_remedy('criterion') }}
        when lack = 'other_contract' then 'Score both with one judge and rubric.'
        when lack in ('no_score', 'no_shared_item') then 'Score both models on the same items.'
        when lack = 'many_failures' then 'Score the failed items again.'
        when goal = 'better' and decision = 'equivalent' then 'To ship a model that is as good, set judge_launch_goal to no_worse.'
        else 'Score more items.'
    end as remedy,
    concat_ws(
        ' ',
        case
            when decision = 'inconclusive' and not is_non_inferior
                then 'A loss of ' || {{ plain_number('(high - low) * margin') }} || ' is not ruled out.'
        end,
        case when judge_model_id = 'unknown' then 'The log names no judge, so check that both runs had the same one.' end
    ) as caveat
from {{ ref('int_judge__score_outcomes') }}
cross join {{ goal_rows() }}
