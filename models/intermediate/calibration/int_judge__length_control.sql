with fits as (
    {{ length_controlled_winrate(ref('judge_pair_verdicts'), 'judge_score_B', group_by='comparison_id', cluster_by='prompt_id') }}
),

lengths as (
    select
        comparison_id,
        avg(length_a) as mean_length_a,
        avg(length_b) as mean_length_b
    from {{ ref('judge_pair_verdicts') }}
    where judge_score_B is not null and length_a + length_b > 0
    group by comparison_id
)

select
    {{ comparison_columns('winrates') }},
    coalesce(fits.pairs_with_lengths, 0) as pairs_with_lengths,
    coalesce(fits.matched_pairs, 0) as matched_pairs,
    lengths.mean_length_a,
    lengths.mean_length_b,
    {{ estimate_columns('fits', 'length_controlled_winrate_B') }},
    coalesce(fits.length_control_status, 'no_lengths') as length_control_status
from {{ ref('judge_winrates') }} as winrates
left join fits on winrates.comparison_id = fits.comparison_id
left join lengths on winrates.comparison_id = lengths.comparison_id
