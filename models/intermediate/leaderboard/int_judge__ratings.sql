-- Each model's rating and range of rank in each of those fits.
{{ config(meta={'empty_without': ['int_judge__strengths']}) }}

with gaps as (
    {{ strength_gaps(ref('int_judge__strengths')) }}
),

ratings as (
    {{ ratings(ref('int_judge__strengths'), 'gaps', scoring_keys() + ['kind']) }}
)

select * from ratings
