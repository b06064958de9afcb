-- A win on one criterion does not pay for a loss on another, or for a judge that failed there.
with others as (
    select
        claims.comparison_id as own_id,
        claims.goal as own_goal,
        {% set is_lost = "others.is_lost and not (claims.goal = 'no_worse' and others.is_non_inferior)" %}
        {{ joined('case when ' ~ is_lost ~ " then others.criterion || ' (' || finding || ')' end", ', ', 'others.criterion') }} as lost,
        {{ joined('case when others.has_failed then others.criterion end', ', ', 'others.criterion') }} as failed,
        {{ joined('case when not others.is_decided then others.criterion end', ', ', 'others.criterion') }} as undecided
    from {{ ref('int_judge__claims') }} as claims
    inner join {{ ref('int_judge__criteria') }} as others on {{ same_keys('claims', 'others', launch_keys()) }}
    -- Scores on the decision's own criterion are another kind of evidence, and count too.
    where others.criterion <> claims.criterion or others.source = 'scores'
    group by claims.comparison_id, claims.goal
)

select
    comparison_id,
    goal,
    case
        when own_id is null then 'not_applicable'
        when coalesce(lost, failed) is not null then 'block'
        when undecided is not null then 'unknown'
        else 'pass'
    end as status,
    coalesce(
        candidate || ' loses on ' || lost || '.',
        'Over a fifth of the cases have no usable verdict on ' || failed || '.',
        'There is too little data on ' || undecided || '.',
        if(own_id is null, 'There is no other criterion.', 'It loses on no other criterion.')
    ) as evidence,
    if(lost is null, 'Judge more prompts on those criteria.', 'Mend that loss, or accept it by waiving other_criteria.') as remedy,
    '' as caveat
from {{ ref('int_judge__claims') }} as claims
left join others on claims.comparison_id = others.own_id and claims.goal = others.own_goal
