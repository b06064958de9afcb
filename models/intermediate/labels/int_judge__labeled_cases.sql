-- Labelled pairs and items in one shape. A lean is 1 where a bias toward the trait would raise the score, and -1 where it would lower it.
with items as (
    select
        *,
        log_length - avg(log_length) over (partition by {{ scoring_keys() | join(', ') }}, score is null) as extra_length
    from {{ ref('int_judge__described_items') }}
    where human_score is not null
),

cases as (
    select
        {{ qualified('pairs', scoring_keys() + contract_keys() + ['prompt_id', 'segment', 'used_calls', 'judged_at', 'labeled_at']) }},
        'pairwise' as task,
        {{ qualified('pairs', ['comparison_id', 'model_a', 'model_b', 'calls_AB', 'calls_BA', 'outcome', 'tie_kind']) }},
        pairs.pair_id as case_id,
        pairs.judge_score_B as score,
        1 - {{ first_slot_score('pairs.verdict_AB') }} as score_AB,
        {{ first_slot_score('pairs.verdict_BA') }} as score_BA,
        pairs.human_score_B as human_score,
        2 * {{ score_of_side(longer_side()) }} - 1 as length_lean,
        2 * {{ score_of_side(formatted_side()) }} - 1 as format_lean,
        2 * {{ score_of_side('families.own_side') }} - 1 as family_lean,
        case
            when greatest(pairs.length_a, pairs.length_b) > 2 * least(pairs.length_a, pairs.length_b) then 'over twice as long'
            when {{ longer_side() }} is not null then '1.2 to 2 times as long'
            when pairs.length_a + pairs.length_b > 0 then 'similar lengths'
        end as length_gap,
        case
            when pairs.format_a = pairs.format_b then 'the same format'
            when pairs.format_a < pairs.format_b then pairs.format_a || ' against ' || pairs.format_b
            else pairs.format_b || ' against ' || pairs.format_a
        end as format,
        case
            when families.own_side is null or pairs.human_choice = 'tie' then 'no side of its own to favour'
            when families.own_side = pairs.human_choice then 'people chose its own family'
            else 'people chose against its own family'
        end as family
    from {{ ref('int_judge__labeled_pairs') }} as pairs
    inner join {{ ref('int_judge__comparisons') }} as families on pairs.comparison_id = families.comparison_id

    union all

    select
        {{ (scoring_keys() + contract_keys() + ['prompt_id', 'segment', 'used_calls', 'judged_at', 'labeled_at']) | join(', ') }},
        'pointwise' as task,
        null as comparison_id,
        model as model_a,
        '' as model_b,
        {{ nulls(['calls_AB', 'calls_BA', 'outcome', 'tie_kind']) }},
        item_id as case_id,
        score,
        {{ nulls(['score_AB', 'score_BA']) }},
        human_score,
        case when abs(extra_length) > log2(1.2e0) then sign(extra_length) end as length_lean,
        case when format <> 'prose' then 1 end as format_lean,
        case when is_own_family then 1 end as family_lean,
        case extra_length > 1e-9 when true then 'longer than usual' when false then 'shorter than usual' end as length_gap,
        format,
        case when is_own_family then 'its own family' else 'other families' end as family
    from items
)

select
    *,
    {{ verdict_of('score') }} as judge_verdict,
    {{ verdict_of('human_score') }} as human_verdict
from cases
