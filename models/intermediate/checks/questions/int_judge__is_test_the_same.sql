-- Did both models take the same test?
{% set leads = ref('int_judge__leads') %}

with runs as (
    select
        claims.claim_id as run_id,
        max(runs.pooled_runs) as pooled_runs,
        max(runs.is_unlike_pool) as has_odd_run
    from {{ ref('int_judge__score_matchups') }} as claims
    inner join {{ ref('judge_reconciliation') }} as runs
        on {{ same_keys('claims', 'runs', ['experiment_id', 'criterion']) }} and runs.model in (claims.model_a, claims.model_b)
    where runs.pooled_runs > 1
    group by claims.claim_id
),

near_names as (
    select
        claims.claim_id as near_id,
        min(owned.criterion) as near_name
    from {{ ref('int_judge__claims') }} as claims
    inner join {{ ref('judge_score_summary') }} as owned
        on claims.experiment_id = owned.experiment_id and owned.model = if(claims.items_B = 0, claims.model_b, claims.model_a)
    where claims.lack = 'no_score' and levenshtein(lower(claims.criterion), lower(owned.criterion)) <= length(claims.criterion) / 4
    group by claims.claim_id
),

scores as (
    select
        *,
        {{ outnumbers('later_judges', 'earlier_judges', 'false') }} as has_other_judge,
        10 * other_prompts > listed_items as has_other_prompts,
        has_two_readings
        and coalesce({{ criterion_setting('min_score') }}, {{ criterion_setting('min_pass_rate') }}) is not null as needs_scale
    from {{ leads }} as leads
    left join runs on leads.claim_id = runs.run_id
    left join near_names on leads.claim_id = near_names.near_id
    where not is_pairs
)

-- The same judge and the same prompts. Runs that were averaged must be alike.
select
    claim_id,
    goal,
    'same_test' as gate,
    case
        when lack = 'other_contract' or has_other_judge or has_other_prompts or other_weights > 0 or has_odd_run then 'block'
        else if(identical_gap is null, 'pass', 'block')
    end as status,
    case
        when lack = 'other_contract' then 'goal.undecided'
        when has_other_judge then 'test.other_judge'
        when has_other_prompts then 'test.other_prompts'
        when other_weights > 0 then 'test.other_weights'
        when identical_gap is not null then 'test.identical_differ'
        else if(has_odd_run, 'test.odd_run', 'test.same')
    end as evidence,
    case
        when has_other_prompts and not has_other_judge then 'test.same_items'
        when other_weights > 0 then 'test.same_weights'
        when has_odd_run and not has_other_judge and is_same_contract then 'test.choose_runs'
        else 'test.one_judge'
    end as remedy,
    if(judge_model_id = 'unknown', 'goal.unnamed_judge ', '') || 'test.averaged' as caveat,
    {{ named(
        items=counted('later_judges + earlier_judges', 'item'), prompts=whole_number('other_prompts'),
        ids=counted('listed_items', 'shared id'), runs=whole_number('pooled_runs'), weighted=counted('other_weights', 'item'),
        same=counted('identical_items', 'item'), gap=short_result_text('identical_gap')
    ) }} as arguments
from scores

union all

-- The candidate must not lack a criterion that the baseline has.
select
    claim_id,
    goal,
    'criteria' as gate,
    if(lack = 'no_score', 'block', 'pass') as status,
    if(lack = 'no_score', 'criteria.dropped criteria.near', 'criteria.shared') as evidence,
    if(near_name is null, 'criteria.score_both', 'criteria.one_name') as remedy,
    null as caveat,
    {{ named(lacking='if(items_B = 0, model_b, model_a)', name='criterion', near='near_name') }} as arguments
from scores

union all

-- It must be known whether a high score is good, and for a minimum, whether a 1 is a pass or the lowest score.
select
    claim_id,
    goal,
    'direction' as gate,
    if(has_no_direction or needs_scale, 'block', 'pass') as status,
    case
        when has_no_direction then 'direction.unknown'
        when needs_scale then 'direction.two_readings'
        else if(lower_is_better, 'direction.lower', 'direction.higher')
    end as evidence,
    if(has_no_direction, 'direction.set', 'direction.set_range') as remedy,
    null as caveat,
    {{ named() }} as arguments
from scores

union all

-- The log must not contradict itself.
select
    claim_id,
    goal,
    'log' as gate,
    if(has_rival_probabilities or has_copied_orders, 'block', 'pass') as status,
    case when has_rival_probabilities then 'log.probabilities' when has_copied_orders then 'log.copied' else 'log.sound' end as evidence,
    if(has_rival_probabilities, 'log.map_again', 'log.own_calls') as remedy,
    null as caveat,
    {{ named(against=whole_number('calls_against_probability'), calls=counted('calls_with_probability', 'call')) }} as arguments
from {{ leads }}
where is_pairs
