-- Under judge_escalation: ambiguous, each pair under each judge of the roster, and whether that judge passes it on.
{{ config(meta={'empty_without': ['judge_pair_verdicts', 'int_judge__roster']}) }}

with steps as (
    select
        {{ qualified('pairs', matchup_keys() + ['comparison_id', 'pair_id', 'prompt_id', 'score_B', 'scored_by']) }},
        roster.place,
        roster.judge_count,
        pairs.used_calls + pairs.error_calls as calls,
        coalesce(pairs.scored_by, '') <> 'floor' and (pairs.is_doubtful or (pairs.score_B is null and pairs.error_calls > 0)) as passes_on
    from {{ ref('judge_pair_verdicts') }} as pairs
    inner join {{ ref('int_judge__roster') }} as roster on {{ is_roster_entry('roster', 'pairs', 'pairwise') }}
    where roster.is_cascade
)

-- A judge's word counts only if each one before it passed the pair on.
select * from steps
qualify place = 1 + count(case when passes_on then 1 end) over (
    partition by {{ matchup_keys() | join(', ') }}, pair_id order by place rows between unbounded preceding and 1 preceding
)
