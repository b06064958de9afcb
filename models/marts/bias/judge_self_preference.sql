{{ config(meta={'empty_without': ['int_judge__comparisons']}) }}
{% set by = {'group_by': ['comparison_id', 'reference'], 'cluster_by': 'prompt_id'} %}

with comparisons as (
    select * from {{ ref('int_judge__comparisons') }}
    where has_pairs
),

panels as (
    select
        interested.comparison_id,
        neutral.comparison_id as neutral_id
    from comparisons as interested
    inner join comparisons as neutral on {{ same_keys('interested', 'neutral', matchup_keys()) }}
    where interested.own_side is not null and not neutral.is_same_family
),

neutral_votes as (
    select
        panels.comparison_id,
        pairs.pair_id,
        avg(pairs.judge_score_B) as score_B
    from panels
    inner join {{ ref('judge_pair_verdicts') }} as pairs on panels.neutral_id = pairs.comparison_id
    group by panels.comparison_id, pairs.pair_id
),

referenced as (
    select
        comparison_id,
        prompt_id,
        judge_score_B,
        'humans' as reference,
        human_score_B as reference_score_B
    from {{ ref('int_judge__labeled_pairs') }}

    union all

    select
        pairs.comparison_id,
        pairs.prompt_id,
        pairs.judge_score_B,
        'other_judges' as reference,
        neutral_votes.score_B as reference_score_B
    from {{ ref('judge_pair_verdicts') }} as pairs
    inner join neutral_votes on {{ same_keys('pairs', 'neutral_votes', ['comparison_id', 'pair_id']) }}
),

sided as (
    select
        referenced.*,
        comparisons.own_side
    from referenced
    inner join comparisons on referenced.comparison_id = comparisons.comparison_id
    where comparisons.own_side is not null
),

excess as (
    {{ excess_preference('sided', 'own_side', side_of_score('reference_score_B'), 'judge_score_B', **by) }}
),

gaps as (
    {{ mean_intervals('sided', differences={
        'own_side_gap': score_for('own_side', 'judge_score_B') ~ ' - ' ~ score_for('own_side', 'reference_score_B')
    }, **by) }}
),

-- People come first, if they labelled enough pairs.
best as (
    select * from excess
    qualify row_number() over (partition by comparison_id order by excess is null, reference) = 1
)

select
    {{ comparison_columns('comparisons') }},
    comparisons.judge_family,
    comparisons.family_a,
    comparisons.family_b,
    comparisons.is_same_family,
    comparisons.own_side,
    best.reference,
    coalesce(best.reference_pairs, 0) as reference_pairs,
    {{ estimate_columns('best', 'excess', 'self_preference') }},
    {{ estimate_columns('gaps', 'own_side_gap') }},
    case
        when best.excess is not null then null
        when best.reference is not null then {{ message('kin.one_sided') }}
        when comparisons.own_side is not null then {{ message('kin.no_reference') }}
        when comparisons.is_same_family then {{ message('kin.both') }}
        when 'unknown' in (comparisons.judge_family, comparisons.family_a, comparisons.family_b) then {{ message('kin.unknown') }}
        else {{ message('kin.neither') }}
    end as reason
from comparisons
left join best on comparisons.comparison_id = best.comparison_id
left join gaps on best.comparison_id = gaps.comparison_id and best.reference = gaps.reference
