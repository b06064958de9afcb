{% set rivalry = 'partition by ' ~ rivalry_keys() | join(', ') %}

with gates as (
    select
        comparison_id as gated_id,
        {% for status in ['block', 'waived', 'unknown'] %}
            {{ joined("case status when '" ~ status ~ "' then gate end", ', ', 'gate_order') }} as {{ status }}_gates,
        {% endfor %}
        min_by(evidence, gate_order) filter (where status = 'block') as first_evidence,
        min_by(remedy, gate_order) filter (where status = 'block') as first_remedy,
        max(case when gate = 'repeats' then caveat end) as repeats_caveat,
        {{ joined("case when status in ('block', 'waived') and gate <> 'better' then evidence end", ' ', 'gate_order') }} as objections,
        {{ joined('caveat', ' ', 'gate_order') }} as doubts,
        max(case when gate = 'better' then caveat end) like '%In the segment %' as loses_a_segment
    from {{ ref('judge_launch_gates') }}
    group by comparison_id
),

covered as (
    select
        outcomes.*,
        gates.*,
        outcomes.scored_pairs >= 0.95e0 * max(outcomes.scored_pairs) over ({{ rivalry }}) as is_covering,
        outcomes.scored_pairs >= {{ number_setting('judge_min_pairs') }} as has_enough_pairs
    from {{ ref('int_judge__decision_outcomes') }} as outcomes
    inner join gates on outcomes.comparison_id = gates.gated_id
),

decisions as (
    select
        *,
        -- A panel with a failing member gives way to a judge that passes, unless the roster names the panel.
        is_panel and is_covering and (
            is_on_roster or not fails_audit or not max(is_covering and is_current and not fails_audit) over ({{ rivalry }})
        ) as is_leading_panel,
        has_enough_pairs and first_used_at
        < max(case when has_enough_pairs then first_used_at end) over ({{ rivalry }}, judge_model_id) as has_later_contract
    from covered
)

select
    {{ comparison_columns('decisions') }},
    -- Of rows that stand equal, one that holds the launch comes first, so that no name settles it.
    row_number() over (
        {{ rivalry }}
        order by
            is_leading_panel desc, is_panel asc, roster_place asc nulls last, is_current desc, has_enough_pairs desc,
            coalesce(has_later_contract, false) asc, is_covering desc, fails_audit asc, round(kappa, 9) desc nulls last, scored_pairs desc,
            {{ is_listed('model_a', 'judge_baseline_models') }} desc, swapped_pairs asc, block_gates is null asc, is_candidate_worse desc,
            {{ contract_keys() | join(' desc, ') }} desc, model_a asc
    ) = 1 as is_primary,
    candidate_model,
    incumbent_model,
    decision,
    case decision when 'B_better' then model_b when 'A_better' then model_a end as winning_model,
    is_candidate_worse,
    block_gates is null as is_ready_to_ship,
    basis,
    {{ estimate_columns('decisions', 'winrate_B') }},
    {{ estimate_columns('decisions', 'corrected_winrate_B') }},
    tie_rate,
    naive_winrate_B_a_first,
    naive_winrate_B_b_first,
    total_pairs,
    scored_pairs,
    cast(pairs_needed as bigint) as pairs_needed,
    cast(pairs_still_needed as bigint) as pairs_still_needed,
    nullif(concat_ws(' ', 'Too little data: ' || lack || '.', objections, doubts, 'Could not be checked: ' || unknown_gates || '.'), '')
        as caveats,
    {{ decision_report() }} as report,
    block_gates as blocking_gates,
    waived_gates,
    {{ decision_headline() }} as headline,
    {{ decision_next_step() }} as next_step
from decisions
