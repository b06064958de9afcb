{% import '_shared.sql' as shared with context %}
-- Each experiment's leading answer of each kind, in the command's order: launches, leaderboards, and then scores.
with launches as ({% include 'launches.sql' %}),

boards as (
    from judge_leaderboard as l
    where {{ shared.chosen_judges('l') }} and rank is not null
    qualify (component, criterion, contract_id) = arg_min((component, criterion, contract_id), answer_rank) over (partition by experiment_id)
),

answers as (
    select
        'launch' as kind, *, winrate as estimate, winrate_low as low, winrate_high as high, count(*) over (partition by experiment_id) - 1 as others,
        (
            select list({scenario: scenario, holds: if(goal = 'no_worse', is_loss_ruled_out, does_lead_hold)} order by scenario)
            from judge_sensitivity as s where s.comparison_id = launches.comparison_id
        ) as doubts,
        exists (
            from judge_suspect_responses as s
            where s.experiment_id = launches.experiment_id and s.criterion = lead_criterion
                and candidate_model in (s.model_a, s.model_b) and incumbent_model in (s.model_a, s.model_b)
        ) as has_suspects
    from launches
    qualify row_number() over (partition by experiment_id order by {% if 'candidate' in has %}candidate_model = $candidate desc,{% endif %} answer_rank) = 1
    {% if 'candidate' not in has %}
        -- Where all met all, the leaderboard is the answer, and not one of its pairings.
        and (is_ready_to_ship or experiment_id not in (select experiment_id from boards) or count(distinct incumbent_model) over (partition by experiment_id) = 1)
    {% endif %}

    union all by name

    select
        'leaderboard' as kind, experiment_id, answer_rank, criterion, contract_id, {{ shared.judge_name('boards') }} as judge, model, headline, is_first_alone, rating as estimate,
        rating_low as low, rating_high as high, experiment_id in (select experiment_id from launches) as has_launches,
        min(coalesce(rating_low, rating)) over own as least, max(coalesce(rating_high, rating)) over own as most
    from boards
    window own as (partition by experiment_id)
    qualify row_number() over (partition by experiment_id order by answer_rank) = 1
),

means as (
    select
        'means' as kind, experiment_id, criterion, model, {{ shared.judge_name('s') }} as judge, mean_raw_score, lower_is_better, scale_high, scale_low, mean_raw_score as estimate,
        mean_raw_score_low as low, mean_raw_score_high as high, count(*) over (partition by experiment_id, contract_id, criterion) - 1 as others,
        contract_id, scored_items, {{ shared.on_scale('human_corrected_mean') }} as raw_human_corrected_mean
    from judge_score_summary as s
    left join (select contract_id, last_used_at from judge_contracts) using (contract_id)
    where {{ shared.chosen('s', candidate=['model']) }} and experiment_id not in (select experiment_id from launches where has_scores)
    qualify row_number() over (partition by experiment_id order by last_used_at desc nulls last, contract_id, criterion, mean_score desc nulls last, model) = 1
)

from (from answers union all by name from means)
order by
    kind = 'launch' and experiment_id not in (select experiment_id from boards) desc,
    list_position(['leaderboard', 'launch', 'means'], kind) asc, answer_rank asc, experiment_id asc
