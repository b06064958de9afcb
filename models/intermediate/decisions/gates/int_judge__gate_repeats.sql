-- The lead must not come from counting one thing twice, or from trying again where it lost.
with claims as (
    {{ doubted_claims(['each_call_once', 'first_attempt', 'distinct_texts']) }}
),

compared as (
    select
        *,
        has_lead and pairs_with_rival_verdicts > (rate_low - bar) * scored_pairs as hides_a_run
    from claims
)

select
    comparison_id,
    goal,
    case when hides_a_run then 'block' when holds is null or not has_lead then 'not_applicable' when holds then 'pass' else 'block' end
        as status,
    coalesce(
        case
            when hides_a_run then {{ counted('pairs_with_rival_verdicts', 'pair') }} || ' got other verdicts under the same judgment_id.'
        end,
        case scenario
            when 'each_call_once' then 'Repeated calls were merged by vote. With each call counted once, '
            when 'first_attempt'
                then 'The responses of ' || {{ counted('pairs_touched', 'pair') }} || ' were generated again. By the first, '
            when 'distinct_texts'
                then 'The texts of ' || {{ counted('pairs_touched', 'pair') }} || ' repeat under other ids. Allowing for that, '
        end || candidate || ' wins ' || {{ rate_text('doubted_rate') }} || '.',
        'Nothing was repeated.'
    ) as evidence,
    case
        when hides_a_run or scenario = 'each_call_once'
            then
                'If the repeats are separate runs or other pairs, give each its own experiment_id or pair_id, such as from filename.'
                || ' Else judge more prompts.'
        when scenario = 'first_attempt' then 'Generate every response again, or none, and judge those in an experiment of their own.'
        else 'Judge more prompts that differ. If they differ in what the log does not show, such as an image, waive repeats.'
    end as remedy,
    case
        when scenario = 'each_call_once' and abs(doubted_rate - rate) + 1e-9 >= 0.02e0
            then
                'Repeats were merged by vote, which gives ' || {{ percent('rate') }} || '; each call counted once gives '
                || {{ percent('doubted_rate') }} || '. To tell runs apart, give each its own experiment_id or pair_id.'
    end as caveat
from compared
