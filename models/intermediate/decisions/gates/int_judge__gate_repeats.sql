-- A vote among repeats widens a slight lead, and hides runs that reuse ids. So the lead must also hold with each call counted once.
with repeated as (
    select distinct members.decision_id
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('judge_pair_verdicts') }} as pairs on members.comparison_id = pairs.comparison_id
    where pairs.is_repeated
),

calls as (
    select
        members.decision_id,
        pairs.prompt_id,
        {{ turned("if(pairs.scored_by = 'floor', pairs.score_B, pairs.mean_call_score_B)", 'members') }} as score_B,
        if(pairs.scored_by = 'floor', greatest(2, pairs.used_calls), pairs.used_calls) as calls
    from repeated
    inner join {{ ref('int_judge__decision_members') }} as members on repeated.decision_id = members.decision_id
    inner join {{ ref('judge_pair_verdicts') }} as pairs on members.comparison_id = pairs.comparison_id
    where pairs.score_B is not null
),

rates as (
    {{ mean_intervals('calls', {'call_rate_B': 'score_B'}, 'decision_id', 'prompt_id', weight='calls') }}
),

compared as (
    select
        outcomes.*,
        {{ candidate_estimate('is_candidate_b', 'rates.call_rate_B', 'call_rate') }},
        faults.pairs_with_rival_verdicts,
        outcomes.is_candidate_better
        and faults.pairs_with_rival_verdicts > (outcomes.rate_low - 0.5e0) * outcomes.scored_pairs as hides_a_run
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join {{ ref('int_judge__call_faults') }} as faults on outcomes.comparison_id = faults.faulted_id
    left join rates on outcomes.comparison_id = rates.decision_id
)

select
    comparison_id,
    case
        when hides_a_run then 'block'
        when call_rate is null or not is_candidate_better then 'not_applicable' when call_rate_low > 0.5e0 then 'pass' else 'block'
    end as status,
    coalesce(
        case
            when hides_a_run then {{ counted('pairs_with_rival_verdicts', 'pair') }} || ' got other verdicts under the same judgment_id.'
        end,
        'Repeated calls were merged by vote. With each call counted once, ' || candidate || ' wins ' || {{ rate_text('call_rate') }} || '.',
        'No calls were merged by vote.'
    ) as evidence,
    'If the repeats are separate runs or other pairs, give each its own experiment_id or pair_id, such as from filename.'
    || ' Else judge more prompts.' as remedy,
    case
        when abs(call_rate - plain_rate) + 1e-9 >= 0.02e0
            then
                'Repeats were merged by vote, which gives ' || {{ percent('plain_rate') }} || '; each call counted once gives '
                || {{ percent('call_rate') }} || '. To tell runs apart, give each its own experiment_id or pair_id.'
    end as caveat
from compared
