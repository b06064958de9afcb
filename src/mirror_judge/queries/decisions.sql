-- Best first: what may ship, then by the candidate's rate.
with decisions as (
    select
        *,
        if(candidate_model = model_b, winrate_B, 1 - winrate_B) as winrate,
        if(candidate_model = model_b, winrate_B_low, 1 - winrate_B_high) as winrate_low,
        if(candidate_model = model_b, winrate_B_high, 1 - winrate_B_low) as winrate_high
    from judge_decisions
    where is_primary
)

select * from decisions
order by is_ready_to_ship desc, decision = 'insufficient_data' asc, winrate desc nulls last, experiment_id asc, comparison_id asc
