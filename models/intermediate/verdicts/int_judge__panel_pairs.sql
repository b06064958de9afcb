-- Each pair's score from its panel, by each method. It is null where the absent votes could change it.
{{ config(meta={'empty_without': ['int_judge__standings']}) }}

with votes as (
    select
        {{ qualified('members', matchup_keys() + ['panel_id', 'judge_count', 'is_cascade', 'do_all_vote']) }},
        pairs.pair_id,
        {% for attribute in ['prompt_id', 'segment', 'length_a', 'length_b', 'format_a', 'format_b'] %}
            min(pairs.{{ attribute }}) as {{ attribute }},
        {% endfor %}
        max(case when pairs.scored_by = 'floor' then pairs.score_B end) as floor_score,
        max(pairs.is_tuned_on) as is_tuned_on,
        max(pairs.judged_at) as judged_at,
        max(pairs.occurred_at) as occurred_at,
        max_by(steps.score_B, steps.place) filter (where steps.score_B is not null) as by_cascade,
        count(pairs.judge_score_B) as votes,
        count(*) filter (where pairs.judge_score_B = 1) as for_b,
        count(*) filter (where pairs.judge_score_B = 0) as for_a,
        min(pairs.judge_score_B) = max(pairs.judge_score_B) as is_unanimous,
        sum({{ judge_weight('members.judge_model_id') }} * pairs.judge_score_B) as weight_for_b,
        sum({{ judge_weight('members.judge_model_id') }}) filter (where pairs.judge_score_B is not null) as weight
    from {{ ref('int_judge__standings') }} as members
    inner join {{ ref('judge_pair_verdicts') }} as pairs on members.member_id = pairs.comparison_id
    left join {{ ref('int_judge__cascade_steps') }} as steps on {{ same_keys('pairs', 'steps', ['comparison_id', 'pair_id']) }}
    group by {{ qualified('members', matchup_keys() + ['panel_id', 'judge_count', 'is_cascade', 'do_all_vote']) }}, pairs.pair_id
),

methods as (
    select
        *,
        case
            when floor_score is not null then floor_score
            when 2 * for_b > judge_count then 1e0
            when 2 * for_a > judge_count then 0e0
            when 2 * (greatest(for_a, for_b) + judge_count - votes) <= judge_count then 0.5e0
        end as by_majority,
        case
            when floor_score is not null then floor_score
            when for_b = judge_count then 1e0 when for_a = judge_count then 0e0 when greatest(for_a, for_b) < votes then 0.5e0
        end as by_all,
        case
            when floor_score is not null then floor_score
            when for_b > 0 and for_a > 0 then 0.5e0 when votes = judge_count then (1 + sign(for_b - for_a)) / 2
        end as by_any,
        case when floor_score is not null or votes < 2 then floor_score else weight_for_b / nullif(weight, 0) end as by_weighted
    from votes
)

select
    *,
    if(is_cascade, coalesce(floor_score, by_cascade), by_majority) as score_B,
    case when floor_score is not null then 'floor' when if(is_cascade, by_cascade, by_majority) is not null then 'judge' end as scored_by
from methods
