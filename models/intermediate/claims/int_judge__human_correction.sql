-- The gain of each claim as people would give it. With few labels it is the `labeled_gain`, which can show a loss and clears nothing.
-- Only the `trusted_gain` may clear a gate.

with doubted as (
    select
        members.claim_id,
        members.is_swapped,
        doubts.pair_id as case_id,
        max(doubts.doubt = 'not_random') as is_picked
    from {{ ref('int_judge__label_doubts') }} as doubts
    inner join {{ ref('int_judge__members') }} as members on doubts.comparison_id = members.comparison_id
    group by members.claim_id, members.is_swapped, doubts.pair_id
),

-- On pairs it is prediction-powered inference, made once with all labels and once without those that are in doubt.
-- Labels that were plainly picked, such as only the judge's losses, say nothing of the whole.
labeled as (
    select
        pairs.claim_id,
        samples.is_trusted,
        pairs.prompt_id,
        (1 + pairs.gain) / 2 as f,
        {{ for_candidate('pairs.has_candidate_as_b', 'labels.human_score') }} as y
    from {{ ref('int_judge__contrasts') }} as pairs
    inner join {{ ref('int_judge__case_labels') }} as labels on {{ same_keys('pairs', 'labels', case_keys()) }}
    left join doubted on {{ same_keys('pairs', 'doubted', contrast_keys()) }}
    cross join (values (false), (true)) as samples (is_trusted)
    where
        pairs.task = 'pairwise' and pairs.scored_by = 'judge' and not (pairs.is_tuned_on or labels.is_targeted)
        and not (samples.is_trusted and doubted.case_id is not null) and doubted.is_picked is not true
),

judged as (
    select
        claim_id,
        is_trusted,
        judged_cases as judged_count,
        (1 + judged_gain) / 2 as mean_f,
        judged_variance / 4 as var_f,
        scored_cases / effective_cases as design_effect,
        -- The pairs that the floor settled keep their gain and their share.
        judged_cases / nullif(scored_cases, 0) as judged_share,
        (candidate_floors - incumbent_floors) / nullif(scored_cases, 0) as floor_loss
    from {{ ref('int_judge__plain_gains') }}
    cross join (values (false), (true)) as samples (is_trusted)
    where is_pairs
),

means as (
    {{ human_corrected_mean('judged', 'labeled', ['claim_id', 'is_trusted']) }}
),

-- On items, each model's score is moved by how far people differ from the judge. Each label stands for its share of all.
moved_items as (
    select
        claim_id,
        task,
        prompt_id,
        round(
            gain + candidate_mean_residual - incumbent_mean_residual
            + coalesce(candidate_residual - candidate_mean_residual, 0) * shared_items / candidate_labels
            - coalesce(incumbent_residual - incumbent_mean_residual, 0) * shared_items / incumbent_labels, 12
        ) as gain
    from {{ ref('int_judge__item_contrasts') }} as items
    inner join {{ ref('int_judge__item_tallies') }} as tallies on items.claim_id = tallies.tallied_id
    where least(candidate_labels, incumbent_labels) >= 10
),

moved as (
    {{ gain_estimates('moved_items', ['claim_id']) }}
)

{% set beside_floor = '(2 * %s - 1) * means.judged_share - means.floor_loss' %}
select
    means.claim_id as labeled_id,
    means.labeled_count as labeled_cases,
    means.labeled_count - trusted.labeled_count as doubted_labels,
    {{ as_gain('means.human', 'labeled_gain') }},
    {{ as_gain('means.corrected', 'corrected_gain') }},
    {{ candidate_estimate('true', 'means.corrected', 'people_gain', outer=beside_floor) }},
    {{ beside_floor % 'trusted.corrected_low' }} as trusted_gain_low,
    cast(null as double) as labeled_gain_z
from means
inner join means as trusted on means.claim_id = trusted.claim_id and trusted.is_trusted
where not means.is_trusted and means.labeled_count > 0

union all

select
    moved.claim_id as labeled_id,
    least(candidate_labels, incumbent_labels) as labeled_cases,
    0 as doubted_labels,
    {{ estimate_columns('moved', 'gain', 'labeled_gain') }},
    {{ nulls(['corrected_gain', 'corrected_gain_low', 'corrected_gain_high']) }},
    {{ estimate_columns('enough', 'gain', 'people_gain') }},
    enough.gain_low as trusted_gain_low,
    moved.gain_z as labeled_gain_z
from moved
inner join {{ ref('int_judge__item_tallies') }} as tallies on moved.claim_id = tallies.tallied_id
left join moved as enough on moved.claim_id = enough.claim_id and least(candidate_labels, incumbent_labels) >= 30
