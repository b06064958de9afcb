{{ config(meta={'empty_without': ['int_judge__leads']}) }}

with unfinished as (
    select distinct claims.claim_id as unfinished_id
    from {{ ref('int_judge__score_matchups') }} as claims
    inner join {{ ref('judge_reconciliation') }} as runs
        on claims.experiment_id = runs.experiment_id and runs.model in (claims.model_a, claims.model_b)
    where runs.our_status = 'unfinished'
),

coded as (
    select
        *,
        {{ normal_p_value('gain_z') }} as p_value,
        'about.criterion ' || case
            when is_worse and has_baseline then 'scores.regression'
            when lack is not null then 'decision.none'
            else 'scores.' || outcome
        end as headline_codes,
        concat_ws(
            ' ', if(lower_is_better, 'goal.lower_scores', 'goal.scores'), 'goal.difference',
            case when outcome = 'inconclusive' then if(is_non_inferior, 'scores.no_loss', 'goal.open_loss next.more_items') end,
            case when is_worse and not is_firm_loss then 'scores.may_be_chance' end,
            case when failed_items > 0 then if(could_failures_change_it, 'scores.failures_matter', 'scores.failures') end,
            case when is_same_contract and items_A + items_B > 2 * listed_items then 'scores.left_out' end,
            case
                when lack = 'no_direction' then 'direction.set'
                when lack = 'other_contract' then 'next.one_contract'
                when judge_model_id = 'unknown' then 'goal.unnamed_judge'
            end,
            case when not is_oriented then 'next.name_baseline' end,
            case when not has_baseline and model_count > 30 then 'scores.first_30' end
        ) as figure_codes,
        map_concat(words, {{ named(
            own=counted('candidate_failures', 'item'), other=whole_number('incumbent_failures'),
            lone=counted('items_A + items_B - 2 * listed_items', 'item'), models=whole_number('model_count')
        ) }}) as arguments
    from {{ ref('int_judge__leads') }} as claims
    inner join {{ ref('int_judge__claim_words') }} as claim_words on claims.claim_id = claim_words.worded_id
    left join unfinished on claims.claim_id = unfinished.unfinished_id
    where is_suite and incumbent_model is not null
)

select
    experiment_id,
    {{ contract_columns('coded') }},
    {{ qualified('coded', ['criterion', 'model_a', 'model_b', 'has_baseline', 'shared_items']) }},
    coalesce(won_cases, 0) as wins_B,
    coalesce(lost_cases, 0) as wins_A,
    incumbent_failures as failed_items_A,
    candidate_failures as failed_items_B,
    coalesce(ties, 0) as ties,
    incumbent_mean as mean_score_A,
    candidate_mean as mean_score_B,
    {{ estimate_columns('coded', 'gain', 'mean_difference') }},
    {{ own_difference('gain', 'raw_difference') }},
    p_value,
    {{ clip('(p_value * tests)') }} as adjusted_p_value,
    margin,
    {{ decision_by_side() }} as decision,
    is_worse as is_regression,
    is_non_inferior,
    is_firm_loss as is_firm_regression,
    could_failures_change_it,
    {{ sentences('headline_codes') }} as headline,
    {{ sentences("headline_codes || ' ' || figure_codes") }} as report,
    {{ sentences('figure_codes') }} as figures,
    lack,
    -- What stops a launch comes first, and then the best. A run that crashed comes last.
    cast(row_number() over (
        order by
            unfinished_id is not null or coalesce(lack = 'many_failures', false) asc, is_part asc, is_worse and has_baseline desc,
            own_objection is not distinct from 'likely' and has_baseline desc, lack is not null asc,
            round(if(is_worse, gain, -gain), 9) asc nulls last,
            {{ qualified('coded', ['experiment_id', 'criterion', 'model_b', 'model_a', 'contract_id']) }}
    ) as bigint) as answer_rank,
    {{ estimate_columns('coded', 'people_gain', 'human_corrected_difference') }},
    claim_id as comparison_id,
    is_part,
    is_oriented and coalesce(own_objection = 'likely', false) as is_likely_loss
from coded
cross join {{ all_templates(ref('int_judge__messages')) }}
