-- The pairs of judge_pairs under the keys of the marts, whether or not they have been judged.
{% set keys = ['experiment_id', 'model_a', 'model_b'] %}

with listed as (
    select * from {{ ref('int_judge__pair_matches') }}
    where status in ('used', 'unmatched')
),

-- A pair that awaits judging goes where the rows with the same keys went.
homes as (
    select distinct
        {{ keys | join(', ') }},
        target_experiment_id,
        target_model_a,
        target_model_b
    from listed
    where status = 'used'
),

placed as (
    select
        coalesce(listed.target_experiment_id, homes.target_experiment_id, listed.experiment_id, 'default') as experiment_id,
        coalesce(listed.target_model_a, homes.target_model_a, listed.model_a, 'unknown') as model_a,
        coalesce(listed.target_model_b, homes.target_model_b, listed.model_b, 'unknown') as model_b,
        listed.pair_id,
        coalesce(listed.prompt_id, listed.pair_id) as prompt_id,
        {{ qualified('listed', pair_attributes()[1:] + ['variant']) }}
    from listed
    left join homes on listed.status = 'unmatched' and {{ same_group('listed', 'homes', keys) }}
)

select
    {{ (keys + ['pair_id'] + pair_attributes()[:-2]) | join(', ') }},
    {{ rules_in_scope('failed_rules_a', 'experiment_id') }} as failed_rules_a,
    {{ rules_in_scope('failed_rules_b', 'experiment_id') }} as failed_rules_b
from placed
qualify row_number() over (partition by {{ keys | join(', ') }}, pair_id order by variant) = 1
