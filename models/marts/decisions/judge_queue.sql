{{ config(meta={'empty_without': ['int_judge__assignments']}) }}
{% set keys = matchup_keys() %}
{% set verdicts = ref('judge_pair_verdicts') %}

with assignments as (
    select * from {{ ref('int_judge__assignments') }}
),

-- A pair can be new to a contract only if judge_pairs lists it or another contract judged it.
other_contracts as (
    select
        assignments.comparison_id,
        winrates.comparison_id as other_id
    from assignments
    inner join {{ ref('judge_winrates') }} as winrates
        on {{ same_keys('assignments', 'winrates', keys) }} and assignments.comparison_id <> winrates.comparison_id
),

known as (
    select
        other_contracts.comparison_id,
        pairs.pair_id,
        pairs.scored_by = 'floor' as is_settled,
        false as has_texts
    from other_contracts
    inner join {{ verdicts }} as pairs on other_contracts.other_id = pairs.comparison_id

    union all

    select
        assignments.comparison_id,
        pairs.pair_id,
        {{ floor_score('failed_rules_a', 'failed_rules_b') }} is not null as is_settled,
        pairs.has_responses is true as has_texts
    from assignments
    inner join {{ ref('int_judge__listed_pairs') }} as pairs on {{ same_keys('assignments', 'pairs', keys) }}

    union all

    select
        assignments.comparison_id,
        calls.pair_id,
        true as is_settled,
        false as has_texts
    from assignments
    inner join {{ ref('int_judge__stored_calls') }} as calls on {{ same_keys('assignments', 'calls', keys) }}
    where calls.status = 'floor'
),

open_pairs as (
    select
        known.comparison_id,
        known.pair_id,
        cast(null as string) as verdict_AB,
        cast(null as string) as verdict_BA,
        0 as calls_AB,
        0 as calls_BA,
        0 as error_calls,
        false as position_randomized,
        max(known.has_texts) as has_texts
    from known
    where
        not exists (
            select 1 from {{ verdicts }} as pairs
            where pairs.comparison_id = known.comparison_id and pairs.pair_id = known.pair_id
        )
    group by known.comparison_id, known.pair_id
    having count(*) filter (where known.is_settled) = 0

    union all

    select
        comparison_id,
        pair_id,
        verdict_AB,
        verdict_BA,
        calls_AB,
        calls_BA,
        error_calls,
        position_randomized,
        true as has_texts
    from {{ verdicts }}
    where score_B is null
),

assigned as (
    select distinct
        {{ scoring_keys() | join(', ') }},
        'pairwise' as task
    from assignments
),

untried as (
    select
        {{ qualified('assignments', keys + ['contract_id']) }},
        'pairwise' as task,
        open_pairs.pair_id as case_id,
        open_pairs.has_texts
    from open_pairs
    inner join assignments on open_pairs.comparison_id = assignments.comparison_id
    where open_pairs.calls_AB + open_pairs.calls_BA + open_pairs.error_calls = 0
),

spared as (
    {{ spared_cases('untried', 'assigned') }}
),

open_calls as (
    select
        open_pairs.*,
        orders.shown,
        case
            -- An error under a hidden order is an attempt at both.
            when open_pairs.calls_AB + open_pairs.calls_BA = 0 then open_pairs.error_calls
            when orders.shown = 'AB' then open_pairs.calls_AB
            else open_pairs.calls_BA
        end as attempts
    from open_pairs
    cross join (values ('AB'), ('BA')) as orders (shown)
    where case orders.shown when 'AB' then open_pairs.verdict_AB else open_pairs.verdict_BA end is null
)

select
    {{ comparison_columns('assignments') }},
    open_calls.pair_id,
    open_calls.shown as presentation_order,
    case
        when open_calls.attempts > 0 then 'judge_error'
        when open_calls.calls_AB + open_calls.calls_BA > 0 then 'missing_order'
        when assignments.follows_place is not null then 'ambiguous'
        when assignments.is_close_call then 'close_call'
        else 'never_judged'
    end as reason,
    open_calls.attempts
from open_calls
inner join assignments on open_calls.comparison_id = assignments.comparison_id
left join {{ ref('int_judge__cascade_steps') }} as earlier
    on
        {{ same_keys('assignments', 'earlier', keys) }} and open_calls.pair_id = earlier.pair_id
        and assignments.follows_place = earlier.place
left join spared on {{ same_keys('assignments', 'spared', keys + ['contract_id']) }} and open_calls.pair_id = spared.case_id
where
    open_calls.attempts < 3 and spared.case_id is null
    -- A pair in random order needs only the call that failed.
    and (open_calls.attempts > 0 or not open_calls.position_randomized)
    and (assignments.follows_place is null or earlier.passes_on)
