{{ config(meta={'empty_without': ['int_judge__items']}) }}
{% set keys = (['experiment_id', 'contract_id'] + contract_keys() + ['criterion']) | join(', ') %}
{% set nearest_to_own = 'round(abs(threshold - ' ~ pass_threshold() ~ '), 9), threshold' %}

with sweep as (
    select
        items.*,
        steps.n / 20e0 as threshold,
        {{ passes('items.score', 'steps.n / 20e0') }} as judge_passes,
        {{ passes('items.human_score', human_pass_threshold('items.criterion')) }} as people_pass
    from {{ ref('int_judge__items') }} as items
    cross join {{ integers(19) }} as steps
    where items.score is not null and items.human_score is not null
),

counts as (
    select
        {{ keys }},
        threshold,
        count(*) filter (where judge_passes and people_pass) as true_positives,
        count(*) filter (where judge_passes and not people_pass) as false_positives,
        count(*) filter (where not judge_passes and people_pass) as false_negatives,
        count(*) filter (where not judge_passes and not people_pass) as true_negatives
    from sweep
    group by {{ keys }}, threshold
),

scored as (
    select
        *,
        (true_positives + true_negatives) / (true_positives + false_positives + false_negatives + true_negatives) as accuracy,
        greatest(true_positives + false_negatives, false_positives + true_negatives)
        / (true_positives + false_positives + false_negatives + true_negatives) as baseline_accuracy,
        2 * true_positives / nullif(2 * true_positives + false_positives + false_negatives, 0) as f1
    from counts
)

select
    *,
    {% for measure in ['accuracy', 'f1'] %}
        {{ measure }} is not null and row_number() over (
            partition by {{ scoring_keys() | join(', ') }} order by {{ measure }} desc nulls last, {{ nearest_to_own }}
        ) = 1 as is_best_{{ measure }},
    {% endfor %}
    nullif(concat_ws(
        ' ',
        case
            when max(accuracy) over (partition by {{ scoring_keys() | join(', ') }}) <= baseline_accuracy + 1e-9
                then {{ message('threshold.no_better') }}
        end,
        case when f1 is null then {{ message('threshold.no_passes') }} end
    ), '') as reason,
    cast({{ human_pass_threshold('scored.criterion') }} as double) as human_threshold
from scored
