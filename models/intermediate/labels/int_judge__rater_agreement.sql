-- Kappa over every two labels of one pair or item: for two raters, Cohen's own.
{{ config(meta={'empty_without': ['int_judge__label_matches']}) }}

with labels as (
    select
        *,
        {{ verdict_of('human_score', is_human=true) }} as verdict
    from {{ ref('int_judge__label_matches') }}
    where status = 'used' and not is_targeted
),

label_pairs as (
    select
        {{ qualified('one', case_keys()) }},
        one.verdict,
        other.verdict as other_verdict
    from labels as one
    inner join labels as other
        on
            {{ same_keys('one', 'other', case_keys()) }}
            -- Raters without a name have no order, so their labels meet both ways round.
            and coalesce(one.rater_id < other.rater_id, one.label_number <> other.label_number)
),

kappas as (
    {{ cohen_kappa('label_pairs', 'verdict', 'other_verdict', question_keys(), 'case_id') }}
)

select * from kappas
