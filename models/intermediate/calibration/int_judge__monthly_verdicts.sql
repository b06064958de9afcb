-- The verdicts that can show a change over time, month by month: those with a label or a repeat.
-- They come from the calls, because the pair and item tables pool the months.
with watched as (
    select
        comparison_id,
        pair_id
    from {{ ref('judge_pair_verdicts') }}
    where is_repeated
    union distinct
    select
        comparison_id,
        pair_id
    from {{ ref('int_judge__labeled_pairs') }}
),

calls as (
    select
        {{ qualified('calls', matchup_keys()) }},
        comparisons.contract_id,
        {{ qualified('calls', ['prompt_id', 'judged_at', 'is_tuned_on']) }},
        'pairwise' as task,
        calls.pair_id as case_id,
        coalesce(calls.presentation_order, '') as shown,
        {{ score_of_side('calls.winner') }} as score
    from {{ ref('int_judge__calls') }} as calls
    inner join {{ ref('int_judge__comparisons') }} as comparisons on calls.comparison_key = comparisons.comparison_key
    inner join watched on comparisons.comparison_id = watched.comparison_id and calls.pair_id = watched.pair_id
    where calls.status = 'used'

    union all

    select
        scores.experiment_id,
        scores.model as model_a,
        '' as model_b,
        scores.criterion,
        scores.contract_id,
        items.prompt_id,
        scores.judged_at,
        scores.is_tuned_on,
        'pointwise' as task,
        scores.item_id as case_id,
        '' as shown,
        scores.score
    from {{ ref('int_judge__score_calls') }} as scores
    inner join {{ ref('int_judge__items') }} as items on {{ same_keys('scores', 'items', item_keys() + ['contract_id']) }}
    where scores.status = 'used' and (items.used_calls > 1 or items.human_score is not null)
),

labeled as (
    select
        {{ qualified('calls', case_keys() + ['contract_id', 'prompt_id', 'shown', 'score']) }},
        -- A label with no experiment says that its id means the same in every experiment.
        case when humans.serves_every_experiment then '' else calls.experiment_id end as scope,
        cast(date_trunc('month', calls.judged_at) as date) as month,
        humans.human_verdict
    from calls
    left join {{ ref('int_judge__case_labels') }} as humans
        on calls.is_tuned_on is not true and not humans.is_targeted and {{ same_keys('calls', 'humans', case_keys()) }}
    where calls.judged_at is not null
)

select
    {{ instrument_keys() | join(', ') }},
    month,
    max(experiment_id) as experiment_id,
    max(prompt_id) as prompt_id,
    {{ verdict_of('avg(score)') }} as verdict,
    {{ agreed('human_verdict') }} as human_verdict,
    avg(score) - lag(avg(score)) over (
        partition by {{ instrument_keys() | join(', ') }}, scope, model_a, model_b, case_id, shown order by month
    ) as change
from labeled
group by {{ instrument_keys() | join(', ') }}, scope, model_a, model_b, case_id, shown, month
