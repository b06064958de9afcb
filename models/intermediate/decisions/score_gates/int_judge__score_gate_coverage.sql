-- The candidate must have been scored wherever the baseline was.
with unfinished as (
    select distinct
        experiment_id as run_experiment_id,
        model
    from {{ ref('int_judge__score_calls') }}
    where is_unfinished and status <> 'skipped'
),

counted as (
    select
        outcomes.*,
        scored_items_A - shared_items as only_A,
        scored_items_B - shared_items as only_B,
        coalesce(a.model, b.model) is not null as is_unfinished
    from {{ ref('int_judge__score_outcomes') }} as outcomes
    left join unfinished as a on outcomes.experiment_id = a.run_experiment_id and outcomes.model_a = a.model
    left join unfinished as b on outcomes.experiment_id = b.run_experiment_id and outcomes.model_b = b.model
)

select
    comparison_id,
    case
        when not is_same_contract then 'not_applicable'
        when is_unfinished or 5 * only_A > scored_items_A or (not is_oriented and 5 * only_B > scored_items_B) then 'block'
        when 5 * outdated_items_B > scored_items_B then 'block'
        -- A win that stands even if each of those items fell by the whole scale.
        when is_oriented and mean_difference_low * shared_items > only_A then 'pass'
        when {{ outnumbers('only_A', 'only_B', 'is_oriented') }} then 'block'
        else 'pass'
    end as status,
    case
        when not is_same_contract then 'No one judge and rubric scored both models.'
        when is_unfinished then 'The harness says that a run did not finish.'
        when 5 * outdated_items_B > scored_items_B
            then 'The latest call failed on ' || {{ counted('outdated_items_B', 'item') }} || ' of ' || model_b || '.'
        when only_B > only_A and not is_oriented
            then
                model_a || ' has a score for ' || {{ whole_number('shared_items') }} || ' of the '
                || {{ counted('scored_items_B', 'item') }} || ' of ' || model_b || '.'
        else
            model_b || ' has a score for ' || {{ whole_number('shared_items') }} || ' of the ' || {{ counted('scored_items_A', 'item') }}
            || ' of ' || model_a || '.'
    end as evidence,
    'Finish the run, and score the missing and failed items again. They may be the hard ones.' as remedy,
    case when could_failures_change_it then 'The items that failed for one model could change the answer.' end as caveat
from counted
