{{ config(meta={'empty_without': ['judge_pair_verdicts']}) }}

with counts as (
    select
        comparison_id,
        count(*) as total_pairs,
        count(*) filter (where outcome <> 'incomplete') as complete_pairs,
        count(score_B) as scored_pairs,
        count(*) filter (where scored_by = 'floor') as floor_pairs,
        count(*) filter (where is_unmirrored) as unmirrored_pairs,
        count(*) filter (where outcome = 'B') as wins_B,
        count(*) filter (where outcome = 'A') as wins_A,
        count(*) filter (where outcome = 'tie') as ties,
        coalesce(sum(score_B), 0) as points_B,
        avg(case verdict_AB when 'second' then 1e0 when 'tie' then 0.5e0 when 'first' then 0e0 end) as a_first,
        avg(case verdict_BA when 'first' then 1e0 when 'tie' then 0.5e0 when 'second' then 0e0 end) as b_first,
        sum(verdict_weight * weighted_score_B) filter (where judge_score_B is not null) as weight_for_B,
        sum(verdict_weight) filter (where judge_score_B is not null) as weight,
        cast(sum(used_calls) as bigint) as used_calls,
        cast(sum(error_calls) as bigint) as error_calls
    from {{ ref('judge_pair_verdicts') }}
    group by comparison_id
),

corrected as (
    {{ mean_intervals(ref('judge_pair_verdicts'), {'rate': 'score_B'}, group_by='comparison_id', cluster_by='prompt_id') }}
)

select
    {{ comparison_columns('comparisons') }},
    counts.total_pairs,
    counts.complete_pairs,
    counts.scored_pairs,
    corrected.rate_clusters as scored_prompts,
    corrected.rate_effective_clusters as effective_prompts,
    counts.floor_pairs,
    counts.unmirrored_pairs,
    counts.wins_B,
    counts.wins_A,
    counts.ties,

    cast(counts.wins_B as {{ double_type() }}) / nullif(counts.complete_pairs, 0) as mirror_winrate_B,
    cast(counts.wins_A as {{ double_type() }}) / nullif(counts.complete_pairs, 0) as mirror_winrate_A,
    cast(counts.ties as {{ double_type() }}) / nullif(counts.complete_pairs, 0) as tie_rate,

    corrected.rate as corrected_winrate_B,
    corrected.rate_low as corrected_winrate_B_low,
    corrected.rate_high as corrected_winrate_B_high,
    corrected.rate_effective_count as effective_pairs,
    corrected.rate_sd as score_deviation,
    cast(counts.wins_B as {{ double_type() }}) / nullif(counts.wins_B + counts.wins_A, 0) as decisive_winrate_B,
    cast(counts.a_first as {{ double_type() }}) as naive_winrate_B_a_first,
    cast(counts.b_first as {{ double_type() }}) as naive_winrate_B_b_first,
    counts.points_B / counts.total_pairs as worst_case_winrate_B,
    (counts.points_B + counts.total_pairs - counts.scored_pairs) / counts.total_pairs as best_case_winrate_B,
    counts.weight_for_B / nullif(counts.weight, 0) as weighted_winrate_B,
    counts.used_calls,
    counts.error_calls,
    cast(counts.error_calls as {{ double_type() }}) / nullif(counts.used_calls + counts.error_calls, 0) as judge_error_rate,
    case
        when counts.scored_pairs = 0 then 'no_scored_pairs'
        when counts.complete_pairs = 0 then 'no_complete_pairs'
        else 'ok'
    end as status,
    case
        when counts.scored_pairs = 0 and counts.used_calls = 0 then {{ message('winrate.no_verdict') }}
        when counts.scored_pairs = 0 then {{ message('winrate.one_order') }}
        when counts.complete_pairs = 0 then {{ message('winrate.no_mirror') }}
        when counts.complete_pairs = counts.ties then {{ message('winrate.all_ties') }}
        when counts.weight = 0 then {{ message('winrate.no_weight') }}
    end as reason
from counts
inner join corrected on counts.comparison_id = corrected.comparison_id
inner join {{ ref('int_judge__comparisons') }} as comparisons
    on counts.comparison_id = comparisons.comparison_id
