with pairs as (
    select
        pairs.*,
        families.own_side,
        -- The side that the judge gave more than people did.
        case when pairs.judge_score_B > pairs.human_score_B then 'B' else 'A' end as favoured_side
    from {{ ref('int_judge__labeled_pairs') }} as pairs
    inner join {{ ref('int_judge__comparison_families') }} as families on pairs.comparison_id = families.comparison_id
    where pairs.judge_score_B <> pairs.human_score_B
),

items as (
    select
        *,
        log_length - avg(log_length) over (partition by experiment_id, contract_id, criterion) as extra_length
    from {{ ref('int_judge__described_items') }}
    where score is not null and human_score is not null
),

disagreements as (
    select
        {{ (['experiment_id', 'contract_id'] + contract_keys()) | join(', ') }},
        'default' as criterion,
        'pairwise' as task,
        comparison_id,
        model_a,
        model_b,
        pair_id,
        cast(null as string) as model,
        cast(null as string) as item_id,
        segment,
        {{ side_of_score('judge_score_B') }} as judge_verdict,
        human_choice as human_verdict,
        judge_score_B as judge_score,
        human_score_B as human_score,
        coalesce(tie_kind in ('first_slot_twice', 'second_slot_twice'), false) as fits_position,
        coalesce(favoured_side = {{ longer_side() }}, false) as fits_verbosity,
        coalesce(favoured_side = {{ formatted_side() }}, false) as fits_format,
        coalesce(favoured_side = own_side, false) as fits_self_preference
    from pairs

    union all

    select
        {{ (['experiment_id', 'contract_id'] + contract_keys()) | join(', ') }},
        criterion,
        'pointwise' as task,
        null as comparison_id,
        null as model_a,
        null as model_b,
        null as pair_id,
        model,
        item_id,
        segment,
        {{ pass_or_fail('score') }} as judge_verdict,
        {{ pass_or_fail('human_score') }} as human_verdict,
        score as judge_score,
        human_score,
        false as fits_position,
        coalesce(sign(score - human_score) * extra_length > log2(1.2e0), false) as fits_verbosity,
        coalesce(score > human_score and format <> 'prose', false) as fits_format,
        score > human_score and is_own_family as fits_self_preference
    from items
    where {{ passes('score') }} <> {{ passes('human_score') }}
)

select
    *,
    nullif(concat_ws(
        ', ',
        case when fits_position then 'position' end,
        case when fits_verbosity then 'verbosity' end,
        case when fits_format then 'format' end,
        case when fits_self_preference then 'self_preference' end
    ), '') as consistent_biases
from disagreements
