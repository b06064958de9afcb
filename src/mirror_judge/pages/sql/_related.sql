{% import '_shared.sql' as shared with context %}
-- The same two models on each criterion, and under each judge on this one.
select
    other.criterion, {{ shared.judge_name('other') }} as judge, other.candidate_model, other.candidate_model <> own.candidate_model as is_other_way,
    other.winrate, other.winrate_low, other.winrate_high,
    other.scored_pairs, other.is_ready_to_ship, other.is_candidate_worse, other.decision, other.blocking_gates, other.winning_model,
    other.comparison_id in (select comparison_id from judge_panel_members where panel_id = $decision) as is_member, other.comparison_id,
    {{ shared.failed_checks('other') }} as failed_checks
from judge_decisions as own
inner join judge_decisions as other
    on own.experiment_id = other.experiment_id and least(own.model_a, own.model_b) = least(other.model_a, other.model_b)
    and greatest(own.model_a, own.model_b) = greatest(other.model_a, other.model_b)
where own.comparison_id = $decision and {{ condition }}
order by winrate desc nulls last, other.comparison_id asc
