-- What only the items of a claim on scores can show.
{{ config(meta={'empty_without': ['int_judge__score_matchups']}) }}

with tallies as (
    select
        claim_id as listed_id,
        count(*) as listed_items,
        count(gain) as shared_items,
        count(candidate_score) + count(incumbent_score) - 2 * count(gain) as failed_items,
        count(*) filter (where gain >= 0.5e0) as large_rises,
        count(*) filter (where gain <= -0.5e0) as large_falls,
        count(*) filter (where pass_gain > 0) as new_passes,
        count(*) filter (where pass_gain < 0) as new_failures,
        count(*) filter (where judge_gap > 0) as later_judges,
        count(*) filter (where judge_gap < 0) as earlier_judges,
        count(*) filter (where has_other_prompt) as other_prompts,
        count(*) filter (where has_other_weight) as other_weights,
        count(*) filter (where is_identical) as identical_items,
        max(greatest(candidate_trials, incumbent_trials)) as most_trials,
        {% for side, other in [('candidate', 'incumbent'), ('incumbent', 'candidate')] %}
            sum(weight * {{ side }}_score + 0 * gain) / nullif(sum(weight + 0 * gain), 0) as {{ side }}_mean,
            avg({{ side }}_pass_all) as {{ side }}_pass_all,
            count({{ other }}_score) - count(gain) as {{ side }}_failures,
            count({{ side }}_residual + gain) as {{ side }}_labels,
            avg({{ side }}_residual + 0 * gain) as {{ side }}_mean_residual,
        {% endfor %}
        -- What the items that failed for one model would add if they all went against the candidate.
        sum(case when candidate_score is null then -incumbent_score when incumbent_score is null then candidate_score - 1 else 0 end)
            as worst_of_failed
    from {{ ref('int_judge__item_contrasts') }}
    group by claim_id
)

select
    matchups.claim_id as tallied_id,
    {{ qualified('matchups', ['has_baseline', 'model_count', 'is_same_contract', 'is_code'] + scale_columns()) }},
    {{ qualified('matchups', ['items_A', 'items_B', 'scored_items_A', 'scored_items_B', 'outdated_items_B', 'rescored_items_B']) }},
    {% for count in ['listed_items', 'shared_items', 'failed_items', 'candidate_failures', 'incumbent_failures'] %}
        coalesce({{ count }}, 0) as {{ count }},
    {% endfor %}
    {{ qualified('tallies', ['large_rises', 'large_falls', 'new_passes', 'new_failures', 'later_judges', 'earlier_judges']) }},
    {{ qualified('tallies', ['other_prompts', 'other_weights', 'identical_items', 'most_trials', 'worst_of_failed']) }},
    {{ qualified('tallies', ['candidate_mean', 'candidate_pass_all', 'candidate_labels', 'candidate_mean_residual']) }},
    {{ qualified('tallies', ['incumbent_mean', 'incumbent_pass_all', 'incumbent_labels', 'incumbent_mean_residual']) }}
from {{ ref('int_judge__score_matchups') }} as matchups
left join tallies on matchups.claim_id = tallies.listed_id
