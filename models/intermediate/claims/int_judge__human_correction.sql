-- The gain of each claim as people would give it. With few labels it is the `labeled_gain`, which can show a loss and clears nothing.
-- Only the `trusted_gain` may clear a gate.
{% set periods = ref('int_judge__label_periods') %}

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

labels as (
    select * from {{ ref('int_judge__case_labels') }}
    where not is_targeted
),

samples as (
    select
        claim_id,
        false as is_trusted
    from {{ ref('int_judge__members') }}
    union distinct
    select
        claim_id,
        true as is_trusted
    from doubted
),

-- On pairs it is prediction-powered inference, made once with all labels and again without any that are in doubt.
-- Labels that were plainly picked, such as only the judge's losses, say nothing of the whole.
cases as (
    select
        {{ qualified('pairs', ['claim_id', 'experiment_id', 'prompt_id']) }},
        samples.is_trusted,
        {{ traffic_day('pairs') }} as day,
        (1 + pairs.gain) / 2 as f,
        case
            when not (pairs.is_tuned_on or doubted.is_picked is true or (samples.is_trusted and doubted.case_id is not null))
                then {{ for_candidate('pairs.has_candidate_as_b', 'labels.human_score') }}
        end as y
    from {{ ref('int_judge__contrasts') }} as pairs
    left join labels on {{ same_keys('pairs', 'labels', case_keys()) }}
    left join doubted on {{ same_keys('pairs', 'doubted', contrast_keys()) }}
    inner join samples on pairs.claim_id = samples.claim_id
    -- Only an experiment with several periods needs the pairs that have no label.
    where
        pairs.scored_by = 'judge'
        and (labels.case_id is not null or pairs.experiment_id in (select periods.experiment_id from {{ periods }} as periods))
),

judged as (
    select
        samples.*,
        judged_cases as judged_count,
        (1 + judged_gain) / 2 as mean_f,
        judged_variance / 4 as var_f,
        scored_cases / effective_cases as design_effect,
        -- The pairs that the floor settled keep their gain and their share.
        judged_cases / nullif(scored_cases, 0) as judged_share,
        (candidate_floors - incumbent_floors) / nullif(scored_cases, 0) as floor_loss
    from {{ ref('int_judge__plain_gains') }} as claims
    inner join samples on claims.claim_id = samples.claim_id
),

means as (
    {{ human_corrected_mean('judged', 'cases', periods, ['claim_id', 'is_trusted']) }}
),

-- On items, each model's score is moved by how far people differ from the judge. Each label stands for its share of its period.
sides as (
    select
        {{ qualified('items', ['claim_id', 'experiment_id', 'task', 'case_id', 'prompt_id', 'day', 'gain']) }},
        signs.side,
        if(signs.side = 1, items.candidate_residual, items.incumbent_residual) as y
    from {{ ref('int_judge__item_contrasts') }} as items
    inner join {{ ref('int_judge__item_tallies') }} as tallies on items.claim_id = tallies.tallied_id
    cross join (values (1), (-1)) as signs (side)
    where items.gain is not null and least(tallies.candidate_labels, tallies.incumbent_labels) >= 10
),

item_weights as (
    {{ label_weights('sides', periods, ['claim_id', 'side']) }}
),

weighted_sides as (
    select
        sides.*,
        coalesce(item_weights.label_weight, 1e0) * count(*) over each_side / count(sides.y) over each_side as stands_for,
        sum(coalesce(item_weights.label_weight, 1e0) * sides.y) over each_side / count(sides.y) over each_side as mean_y
    from sides
    left join item_weights on {{ has_label_weight('sides', 'item_weights', ['claim_id', 'side']) }}
    window each_side as (partition by sides.claim_id, sides.side)
),

moved_items as (
    select
        claim_id,
        task,
        prompt_id,
        round(max(gain) + sum(side * (mean_y + coalesce(y - mean_y, 0) * stands_for)), 12) as gain
    from weighted_sides
    group by claim_id, task, case_id, prompt_id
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
inner join means as trusted on means.claim_id = trusted.claim_id
where not means.is_trusted and means.labeled_count > 0
qualify trusted.is_trusted = max(trusted.is_trusted) over (partition by means.claim_id)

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
