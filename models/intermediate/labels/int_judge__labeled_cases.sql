-- Labelled pairs and items in one shape. A lean is 1 where a bias toward the trait would raise the score, and -1 where it would lower it.
{{ config(meta={'empty_without': ['int_judge__case_labels']}) }}

with items as (
    select
        {{ qualified('items', item_keys() + ['contract_id'] + contract_keys() + ['prompt_id', 'segment', 'used_calls', 'judged_at']) }},
        {{ qualified('items', ['score', 'format', 'is_own_family', 'is_tuned_on']) }},
        {{ qualified('humans', ['human_score', 'labeled_at', 'is_targeted']) }},
        items.log_length - avg(items.log_length) over (
            partition by {{ qualified('items', scoring_keys()) }}, items.score is null, humans.is_targeted or items.is_tuned_on
        ) as extra_length
    from {{ ref('int_judge__items') }} as items
    inner join {{ ref('int_judge__case_labels') }} as humans on {{ is_case_of_item('humans', 'items') }}
    where items.used_calls + items.error_calls > 0
),

cases as (
    select
        {{ qualified('pairs', scoring_keys() + contract_keys() + ['prompt_id', 'segment', 'used_calls', 'judged_at']) }},
        {{ qualified('humans', ['labeled_at', 'is_targeted']) }},
        pairs.is_tuned_on,
        'pairwise' as task,
        {{ qualified('pairs', ['comparison_id', 'model_a', 'model_b', 'calls_AB', 'calls_BA', 'outcome', 'is_flipped']) }},
        pairs.pair_id as case_id,
        pairs.judge_score_B as score,
        1 - {{ first_slot_score('pairs.verdict_AB') }} as score_AB,
        {{ first_slot_score('pairs.verdict_BA') }} as score_BA,
        humans.human_score,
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
            when families.own_side is null or humans.human_verdict = 'tie' then 'no side of its own to favour'
            when families.own_side = humans.human_verdict then 'people chose its own family'
            else 'people chose against its own family'
        end as family
    from {{ ref('judge_pair_verdicts') }} as pairs
    inner join {{ ref('int_judge__case_labels') }} as humans on {{ is_case_of_pair('humans', 'pairs') }}
    inner join {{ ref('int_judge__comparisons') }} as families on pairs.comparison_id = families.comparison_id
    where pairs.used_calls + pairs.error_calls > 0

    union all

    select
        {{ (scoring_keys() + contract_keys() + ['prompt_id', 'segment', 'used_calls', 'judged_at', 'labeled_at']) | join(', ') }},
        is_targeted,
        is_tuned_on,
        'pointwise' as task,
        null as comparison_id,
        model as model_a,
        '' as model_b,
        {{ nulls(['calls_AB', 'calls_BA', 'outcome', 'is_flipped']) }},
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
    not is_targeted and not is_tuned_on as is_fair_check,
    {{ verdict_of('score') }} as judge_verdict,
    {{ verdict_of('human_score', is_human=true) }} as human_verdict
from cases
