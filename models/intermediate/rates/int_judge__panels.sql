-- Each panel in which two judges voted on one pair at least, with the figures that do not depend on a method.
{{ config(meta={'empty_without': ['int_judge__panel_pairs']}) }}

with pairs as (
    select
        panel_id,
        count(*) as total_pairs,
        count(floor_score) as floor_pairs,
        avg(case when score_B = 0.5e0 then 1e0 else 0e0 end) filter (where floor_score is null and score_B is not null) as tie_rate,
        avg(case when is_unanimous then 1e0 else 0e0 end) filter (where votes > 1) as agreement
    from {{ ref('int_judge__panel_pairs') }}
    group by panel_id
    having max(votes) > 1
),

members as (
    select
        {{ qualified('members', matchup_keys() + ['panel_id']) }},
        count(*) as judge_count,
        -- Two unknown families are not the same family.
        count(distinct coalesce(nullif(members.judge_family, 'unknown'), members.comparison_id)) as family_count,
        sum(members.cost_usd) as cost_usd,
        avg(members.naive_winrate_B_a_first) as naive_winrate_B_a_first,
        avg(members.naive_winrate_B_b_first) as naive_winrate_B_b_first,
        cast(sum(members.used_calls) as bigint) as used_calls,
        cast(sum(members.error_calls) as bigint) as error_calls
    from {{ ref('int_judge__panel_members') }} as members
    group by {{ qualified('members', matchup_keys() + ['panel_id']) }}
),

majorities as (
    {{ mean_intervals(ref('int_judge__panel_pairs'), {'rate': 'score_B'}, 'panel_id', 'prompt_id') }}
)

select
    members.*,
    {{ qualified('pairs', ['total_pairs', 'floor_pairs', 'tie_rate', 'agreement']) }},
    majorities.rate_count as scored_pairs,
    majorities.rate_clusters as scored_prompts,
    majorities.rate_effective_clusters as effective_prompts,
    majorities.rate_effective_count as effective_pairs,
    majorities.rate_sd as score_deviation,
    {{ estimate_columns('majorities', 'rate', 'corrected_winrate_B') }}
from members
inner join pairs on members.panel_id = pairs.panel_id
inner join majorities on members.panel_id = majorities.panel_id
