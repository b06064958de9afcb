-- The lead must hold even if every failed or missing call went against the candidate.
with claims as (
    {{ doubted_claims(['missing_lost']) }}
),

counted as (
    select
        *,
        coalesce(pairs_touched, due_pairs - scored_pairs) as missing
    from claims
)

select
    comparison_id,
    goal,
    case
        when missing + waived_pairs = 0 then 'pass'
        when not has_lead then 'not_applicable'
        when not holds then 'block'
        else if(waived_pairs > 0, 'waived', 'pass')
    end as status,
    case
        when missing > 0
            then
                {{ whole_number('missing') }} || ' of ' || {{ counted('due_pairs', 'pair') }} || if(missing = 1, ' lacks', ' lack')
                || ' a usable verdict' || if(has_lead and not holds, ', and could undo the lead.', '.')
        when waived_pairs > 0
            then {{ counted('waived_pairs', 'listed pair') }} || ' went untried, and the rest is taken as a random sample.'
        else 'Every pair that was tried has a score.'
    end as evidence,
    'Make the failed and missing calls, as judge_queue lists them'
    || if(lost_pairs > 0, ', or set judge_random_sample if the pairs judged were drawn at random.', '.') as remedy,
    concat_ws(
        ' ',
        case
            when missing > 0 and (holds or not has_lead) then 'Pairs without a usable verdict: ' || {{ whole_number('missing') }} || '.'
        end,
        case
            when not_reached_pairs > 0 then 'This is a random sample: ' || {{ counted('not_reached_pairs', 'pair') }} || ' still to judge.'
        end
    ) as caveat
from counted
