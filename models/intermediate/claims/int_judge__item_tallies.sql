-- What only the items of a claim on scores can show.
{{ config(meta={'empty_without': ['int_judge__score_matchups']}) }}

select
    matchups.claim_id as tallied_id,
    {{ qualified('matchups', ['has_baseline', 'model_count', 'low', 'high', 'lower_is_better', 'has_no_direction', 'is_same_contract']) }},
    {{ qualified('matchups', ['items_A', 'items_B', 'scored_items_A', 'scored_items_B', 'outdated_items_B', 'rescored_items_B']) }},
    count(items.case_id) as listed_items,
    count(gain) as shared_items,
    count(candidate_score) + count(incumbent_score) - 2 * count(gain) as failed_items,
    count(*) filter (where gain > 0) as risen_items,
    count(*) filter (where gain < 0) as fallen_items,
    count(*) filter (where gain >= 0.5e0) as large_rises,
    count(*) filter (where gain <= -0.5e0) as large_falls,
    count(*) filter (where pass_gain > 0) as new_passes,
    count(*) filter (where pass_gain < 0) as new_failures,
    count(*) filter (where judge_gap > 0) as later_judges,
    count(*) filter (where judge_gap < 0) as earlier_judges,
    count(*) filter (where has_other_prompt) as other_prompts,
    count(*) filter (where is_identical) as identical_items,
    {% for side, other in [('candidate', 'incumbent'), ('incumbent', 'candidate')] %}
        avg({{ side }}_score + 0 * gain) as {{ side }}_mean,
        count({{ other }}_score) - count(gain) as {{ side }}_failures,
        count({{ side }}_residual + gain) as {{ side }}_labels,
        avg({{ side }}_residual + 0 * gain) as {{ side }}_mean_residual,
    {% endfor %}
    -- What the items that failed for one model would add if they all went against the candidate.
    sum(case when candidate_score is null then -incumbent_score when incumbent_score is null then candidate_score - 1 else 0 end)
        as worst_of_failed
from {{ ref('int_judge__score_matchups') }} as matchups
left join {{ ref('int_judge__contrasts') }} as items on matchups.claim_id = items.claim_id and items.task = 'pointwise'
group by
    {{ qualified('matchups', ['has_baseline', 'model_count', 'low', 'high', 'lower_is_better', 'has_no_direction', 'is_same_contract']) }},
    {{ qualified('matchups', ['items_A', 'items_B', 'scored_items_A', 'scored_items_B', 'outdated_items_B', 'rescored_items_B']) }},
    matchups.claim_id
