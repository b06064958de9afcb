-- Where each comparison stands among the contracts that judged the same two models, and the panel that it is a member of.
{{ config(meta={'empty_without': ['judge_pair_verdicts']}) }}
{% set matchup = 'partition by ' ~ matchup_keys() | join(', ') %}

with counts as (
    select
        comparison_id,
        count(*) as total_pairs,
        count(score_B) as scored_pairs
    from {{ ref('judge_pair_verdicts') }}
    group by comparison_id
),

contracts as (
    select
        {{ comparison_columns('comparisons') }},
        {{ models_in_name_order('comparisons') }},
        {{ qualified('comparisons', ['first_used_at', 'last_used_at', 'judge_family']) }},
        {{ qualified('counts', ['total_pairs', 'scored_pairs']) }},
        roster.place as roster_place,
        roster.is_stage is true as is_stage,
        sum(counts.scored_pairs) over (partition by {{ qualified('comparisons', scoring_keys()) }}, {{ either_way('comparisons') }})
        >= {{ settled_pairs() }} as has_enough_pairs
    from {{ ref('int_judge__comparisons') }} as comparisons
    inner join counts on comparisons.comparison_id = counts.comparison_id
    left join {{ ref('int_judge__roster') }} as roster on {{ is_roster_entry('roster', 'comparisons', 'pairwise') }}
),

-- Contracts that ran side by side, or at unknown times, do not replace one another.
replaced as (
    select distinct earlier.comparison_id
    from contracts as earlier
    inner join contracts as later on {{ same_keys('earlier', 'later', rivalry_keys() + ['judge_model_id']) }}
    where
        earlier.roster_place is null
        and earlier.contract_id <> later.contract_id
        and (later.roster_place is not null or (later.has_enough_pairs and earlier.last_used_at < later.first_used_at))
),

-- A panel has each judge model that tried half of the pairs and scored any, under its current contract.
-- The stages of a cascade are a panel of their own, however few pairs reach the later ones.
eligible as (
    select contracts.* from contracts
    left join replaced on contracts.comparison_id = replaced.comparison_id
    qualify replaced.comparison_id is null and scored_pairs > 0 and if(
        sum(if(is_stage and scored_pairs > 0, 1, 0)) over ({{ matchup }}) > 1, is_stage,
        2 * total_pairs >= max(total_pairs) over ({{ matchup }})
    )
),

latest as (
    select * from eligible
    qualify row_number() over (
        {{ matchup }}, judge_model_id
        order by
            roster_place asc nulls last, has_enough_pairs desc, first_used_at desc nulls last,
            rubric_version desc, prompt_template_hash desc
    ) = 1
),

members as (
    select
        comparison_id as member_id,
        {{ panel_id('latest') }} as panel_id,
        count(*) over ({{ matchup }}) as judge_count,
        min(is_stage) over ({{ matchup }}) as is_cascade,
        2 * min(total_pairs) over ({{ matchup }}) >= max(total_pairs) over ({{ matchup }}) as do_all_vote
    from latest
    qualify count(*) over ({{ matchup }}) > 1
)

select
    contracts.*,
    members.*,
    replaced.comparison_id is null as is_current
from contracts
left join replaced on contracts.comparison_id = replaced.comparison_id
left join members on contracts.comparison_id = members.member_id
