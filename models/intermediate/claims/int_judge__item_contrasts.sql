-- The items of each claim on scores, with the two models side by side.
{{ config(meta={'empty_without': ['int_judge__score_matchups']}) }}

with items as (
    select
        {{ qualified('matchups', ['claim_id', 'launch_id', 'is_part', 'margin']) }},
        {{ item_as_case('b') }},
        least(a.prompt_id, b.prompt_id) as prompt_id,
        coalesce(a.segment, b.segment) as segment,
        coalesce(b.item_name, a.item_name, b.item_id) as item_name,
        {{ qualified('b', ['is_tuned_on', 'weight']) }},
        cast({{ traffic_time('b') }} as date) as day,
        round(b.floored_score - a.floored_score, 12) as gain,
        {% for side, alias in [('candidate', 'b'), ('incumbent', 'a')] %}
            {{ alias }}.floored_score as {{ side }}_score,
            {{ alias }}.human_score - {{ alias }}.floored_score as {{ side }}_residual,
            {{ alias }}.passed_trials / nullif({{ alias }}.trials, 0) as {{ side }}_pass_rate,
            {{ all_drawn_from(alias ~ '.passed_trials', alias ~ '.trials', 'nullif(least(a.trials, b.trials), 1)') }}
                as {{ side }}_pass_all,
            {{ alias }}_faults.kind as {{ side }}_fault,
            {% for column in ['trials', 'tries', 'trial_variance', 'first_score', 'last_score', 'stray_score'] %}
                {{ alias }}.{{ column }} as {{ side }}_{{ column }},
            {% endfor %}
        {% endfor %}
        cast(a.served_model_id < b.served_model_id as int) - cast(a.served_model_id > b.served_model_id as int) as judge_gap,
        a.prompt_text_id <> b.prompt_text_id as has_other_prompt,
        abs(coalesce(a.weights_mark, 1) - coalesce(b.weights_mark, 1)) > 1e-9 and a.score + b.score is not null as has_other_weight,
        a.response_hash = b.response_hash as is_identical,
        coalesce(a.evidence_hash, 0) <> coalesce(b.evidence_hash, 0) as has_other_evidence,
        coalesce(a.judged_at, b.judged_at) as judged_at,
        coalesce(b.occurred_at, a.occurred_at) as occurred_at,
        a.model as incumbent_model
    from {{ ref('int_judge__score_matchups') }} as matchups
    inner join {{ ref('int_judge__items') }} as a on {{ same_keys('matchups', 'a', scoring_keys()) }} and matchups.model_a = a.model
    inner join {{ ref('int_judge__items') }} as b
        on {{ same_keys('a', 'b', scoring_keys() + ['item_id']) }} and matchups.model_b = b.model
    left join {{ ref('int_judge__suspects') }} as a_faults on {{ is_case_of_item('a_faults', 'a') }}
    left join {{ ref('int_judge__suspects') }} as b_faults on {{ is_case_of_item('b_faults', 'b') }}
)

select
    *,
    round(candidate_pass_rate - incumbent_pass_rate, 12) as pass_gain
from items
