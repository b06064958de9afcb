-- B's score less A's, on the items that both have under one contract.
{{ config(meta={'empty_without': ['int_judge__score_matchups']}) }}
{% set keys = scoring_keys() + ['model_a', 'model_b'] %}

with items as (
    select
        {{ qualified('matchups', keys) }},
        least(a.prompt_id, b.prompt_id) as prompt_id,
        a.floored_score as score_A,
        b.floored_score as score_B,
        round(b.floored_score - a.floored_score, 12) as difference
    from {{ ref('int_judge__score_matchups') }} as matchups
    inner join {{ ref('int_judge__items') }} as a on {{ same_keys('matchups', 'a', scoring_keys()) }} and matchups.model_a = a.model
    inner join {{ ref('int_judge__items') }} as b on {{ same_keys('a', 'b', scoring_keys() + ['item_id']) }} and matchups.model_b = b.model
),

counts as (
    select
        {{ keys | join(', ') }},
        count(*) as listed_items,
        {% for side, other, sign in [('A', 'B', '<'), ('B', 'A', '>')] %}
            count(*) filter (where difference {{ sign }} 0) as wins_{{ side }},
            avg(score_{{ side }} + 0 * difference) as mean_score_{{ side }},
            count(score_{{ other }}) - count(difference) as failed_items_{{ side }},
        {% endfor %}
        -- What the items that failed for one model would add if they all went against B.
        sum(case when score_B is null then -score_A when score_A is null then score_B - 1 else 0 end) as worst_of_failed
    from items
    group by {{ keys | join(', ') }}
),

means as (
    {{ mean_intervals('items', shifts={'mean': 'difference'}, group_by=keys, cluster_by='prompt_id') }}
),

spreads as (
    select
        *,
        {{ critical_value('mean_effective_clusters', is_always_t=true) }} as t,
        -- Differences that never vary still leave room for a rare one: the rule of three.
        case when mean_se = 0 then -ln({{ significance_level() }}) / mean_effective_clusters end as least_reach
    from means
)

select
    counts.*,
    spreads.mean_count as shared_items,
    spreads.mean_effective_clusters as effective_prompts,
    spreads.mean as mean_difference,
    coalesce(spreads.least_reach, spreads.t * spreads.mean_se) as reach,
    {{ t_as_z('(mean / coalesce(least_reach / t, mean_se))', 'greatest(1, mean_effective_clusters - 1)') }} as z
from counts
inner join spreads on {{ same_keys('counts', 'spreads', keys) }}
