-- B's score less A's over those items, by the judge and as people would give it.
{{ config(meta={'empty_without': ['int_judge__shared_items']}) }}
{% set keys = score_comparison_keys() %}
{% set items = ref('int_judge__shared_items') %}

with counts as (
    select
        {{ keys | join(', ') }},
        count(*) as listed_items,
        count(difference) as size,
        {% for side, other, sign in [('A', 'B', '<'), ('B', 'A', '>')] %}
            count(*) filter (where difference {{ sign }} 0) as wins_{{ side }},
            count(*) filter (where abs(difference) >= 0.5e0 and difference {{ sign }} 0) as large_wins_{{ side }},
            count(*) filter (where passes_{{ side }} and not passes_{{ other }}) as lone_passes_{{ side }},
            avg(score_{{ side }} + 0 * difference) as mean_score_{{ side }},
            count(score_{{ other }}) - count(difference) as failed_items_{{ side }},
            count(residual_{{ side }} + difference) as labels_{{ side }},
            avg(residual_{{ side }} + 0 * difference) as mean_residual_{{ side }},
            count(*) filter (where served_A {{ sign }} served_B) as other_judge_{{ side }},
        {% endfor %}
        -- What the items that failed for one model would add if they all went against B.
        sum(case when score_B is null then -score_A when score_A is null then score_B - 1 else 0 end) as worst_of_failed
    from {{ items }}
    group by {{ keys | join(', ') }}
),

judged as (
    {{ mean_difference(items, 'difference', keys, 'prompt_id') }}
),

-- Each model's score is moved by how far people differ from the judge on its labelled items. Each label stands for its share of all.
corrected_items as (
    select
        {{ qualified('items', keys + ['prompt_id']) }},
        items.difference
        {% for side, sign in [('B', '+'), ('A', '-')] %}
            {{ sign }} counts.mean_residual_{{ side }}
            {{ sign }} coalesce(items.residual_{{ side }} - counts.mean_residual_{{ side }}, 0) * counts.size / counts.labels_{{ side }}
        {% endfor %}
            as difference
    from {{ items }} as items
    inner join counts on {{ same_keys('items', 'counts', keys) }}
    where least(counts.labels_A, counts.labels_B) >= 10
),

corrected as (
    {{ mean_difference('corrected_items', 'round(difference, 12)', keys, 'prompt_id') }}
)

select
    counts.*,
    {{ qualified('judged', ['shared_items', 'effective_prompts', 'mean_difference', 'reach', 'z']) }},
    corrected.mean_difference as human_corrected_difference,
    corrected.reach as human_reach,
    corrected.z as human_z
from counts
inner join judged on {{ same_keys('counts', 'judged', keys) }}
left join corrected on {{ same_keys('counts', 'corrected', keys) }}
