-- Each distinct row of judge_pairs, once for every logged pair that it describes.
{% set keys = ['experiment_id', 'model_a', 'model_b'] %}
{% set columns = (keys + ['pair_id'] + pair_attributes()) | join(', ') %}

with variants as (
    select
        {{ columns }},
        count(*) as copies,
        min(unreadable) as unreadable,
        min(unreadable_value) as unreadable_value,
        row_number() over (partition by pair_id order by {{ columns }}, text_hash) as variant
    from {{ ref('stg_judge__pairs') }}
    where pair_id is not null
    group by {{ columns }}, text_hash
),

logged_pairs as (
    select distinct
        experiment_id,
        model_a,
        model_b,
        pair_id
    from {{ ref('stg_judge__log') }}
    where {{ only_if_set('judge_pairs') }}
),

matches as (
    {{ match_side_rows('variants', 'logged_pairs', 'pair_id', keys, ['pair_id', 'variant']) }}
),

fits as (
    select
        *,
        {{ fits_several_model_pairs('pair_id, variant') }} as is_ambiguous
    from matches
),

-- A row that awaits judging has no target, and stands for its own keys.
targeted as (
    select
        *,
        case when is_matched then matched_experiment_id else experiment_id end as target_experiment_id,
        case when is_matched then matched_model_a else model_a end as target_model_a,
        case when is_matched then matched_model_b else model_b end as target_model_b
    from fits
)

select
    {{ columns }},
    variant,
    copies,
    target_experiment_id,
    target_model_a,
    target_model_b,
    unreadable,
    unreadable_value,
    case
        when is_ambiguous then 'ambiguous'
        when count(*) over (
            partition by pair_id, target_experiment_id, target_model_a, target_model_b, is_matched, is_ambiguous
        ) > 1 then 'conflict'
        when is_matched then 'used'
        else 'unmatched'
    end as status
from targeted
