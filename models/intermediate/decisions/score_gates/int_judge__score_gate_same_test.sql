-- Both models must have sat the same test before the same judge. Runs that were averaged must be alike.
with pools as (
    select
        outcomes.comparison_id as pool_id,
        max(runs.pooled_runs) as pooled_runs,
        max(runs.is_unlike_pool) as has_odd_run
    from {{ ref('int_judge__score_outcomes') }} as outcomes
    inner join {{ ref('judge_reconciliation') }} as runs
        on {{ same_keys('outcomes', 'runs', ['experiment_id', 'criterion']) }} and runs.model in (outcomes.model_a, outcomes.model_b)
    where runs.pooled_runs > 1
    group by outcomes.comparison_id
),

compared as (
    select
        *,
        {{ outnumbers('other_judge_A', 'other_judge_B', 'false') }} as has_other_judge,
        coalesce(10 * other_prompts > listed, false) as has_other_prompts
    from {{ ref('int_judge__score_outcomes') }} as outcomes
    left join {{ ref('int_judge__shared_texts') }} as texts on outcomes.comparison_id = texts.texts_id
    left join pools on outcomes.comparison_id = pools.pool_id
)

select
    comparison_id,
    if(lack = 'other_contract' or has_other_judge or has_other_prompts or has_odd_run, 'block', 'pass') as status,
    case
        when lack = 'other_contract' then 'They were scored by different judges or rubrics, so any gap may be the judge.'
        when has_other_judge
            then 'Under one name, another judge answered on ' || {{ counted('other_judge_A + other_judge_B', 'item') }} || '.'
        when has_other_prompts
            then {{ whole_number('other_prompts') }} || ' of ' || {{ counted('listed', 'shared id') }} || ' have another prompt.'
        when has_odd_run
            then {{ whole_number('pooled_runs') }} || ' runs of one model differ by more than chance, so their average misleads.'
        else 'The judge and the prompts are the same, as far as the inputs show.'
    end as evidence,
    case
        when has_other_prompts and not has_other_judge
            then 'Run both on the same items. If the prompt is itself what you are testing, map prompt_varies to true.'
        when has_odd_run and not has_other_judge and is_same_contract
            then 'Give only the runs that you mean to compare, or make each a model with judge_score_log_columns: {model: run_name}.'
        else 'Score both again with one rubric and one fixed version of the judge.'
    end as remedy,
    coalesce({{ whole_number('pooled_runs') }} || ' runs of one model were averaged: judge_reconciliation lists them.', '') as caveat
from compared
