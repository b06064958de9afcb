-- The length fit over the pairs that the judge decides in each contest ('decided'). Where the floor
-- overruled a judge, the bias mart needs a second fit, over all of the judge's own scores ('own').
{% set keys = ['comparison_id', 'scope'] %}
{% set pairs %}
    (
        select comparison_id, 'decided' as scope, prompt_id, length_a, length_b, score_B
        from {{ ref('int_judge__contest_pairs') }}
        where scored_by = 'judge'

        union all

        select comparison_id, 'own' as scope, prompt_id, length_a, length_b, judge_score_B
        from {{ ref('judge_pair_verdicts') }}
        where {{ has_floor() }}
    ) as scoped_pairs
{% endset %}

with fits as (
    {{ length_controlled_winrate(pairs, group_by=keys, cluster_by='prompt_id') }}
)

select
    {{ comparison_columns('contests') }},
    contests.is_panel,
    scopes.scope,
    coalesce(fits.pairs_with_lengths, 0) as pairs_with_lengths,
    coalesce(fits.matched_pairs, 0) as matched_pairs,
    fits.mean_length_a,
    fits.mean_length_b,
    {{ estimate_columns('fits', 'length_controlled_winrate_B') }},
    coalesce(fits.length_control_status, 'no_lengths') as length_control_status
from {{ ref('int_judge__contests') }} as contests
cross join (values ('decided'), ('own')) as scopes (scope)
left join fits
    on contests.comparison_id = fits.comparison_id and fits.scope = case when {{ has_floor() }} then scopes.scope else 'decided' end
