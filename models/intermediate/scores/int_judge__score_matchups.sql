-- Which two models are compared under which contract. Two that share no contract get one row, under the first of B's.
{{ config(meta={'empty_without': ['int_judge__items']}) }}
{% set question = ['experiment_id', 'criterion'] %}

with entries as (
    select
        {{ (scoring_keys() + contract_keys() + ['model']) | join(', ') }},
        count(*) as total_items,
        {{ is_listed('model', 'judge_baseline_models') }} as is_baseline,
        dense_rank() over (partition by {{ question | join(', ') }} order by model) as place
    from {{ ref('int_judge__items') }}
    group by {{ (scoring_keys() + contract_keys() + ['model']) | join(', ') }}
),

fields as (
    select
        *,
        max(is_baseline) over (partition by experiment_id) as has_baseline,
        max(place) over (partition by {{ question | join(', ') }}) as model_count
    from entries
),

matchups as (
    select
        b.experiment_id,
        {{ contract_columns('b') }},
        {{ qualified('b', ['criterion', 'has_baseline', 'model_count']) }},
        {{ qualified('scales', ['low', 'high', 'lower_is_better']) }},
        a.model as model_a,
        b.model as model_b,
        a.total_items as items_A,
        b.total_items as items_B,
        a.contract_id = b.contract_id as is_same_contract,
        a.contract_id as contract_of_a
    from fields as a
    inner join fields as b on {{ same_keys('a', 'b', question) }} and a.model <> b.model
    inner join {{ ref('stg_judge__scales') }} as scales on b.criterion = scales.criterion
    where if(a.has_baseline, a.is_baseline and (not b.is_baseline or a.model < b.model), a.model < b.model and b.place <= 30)
)

select * from matchups
qualify is_same_contract or row_number() over (
    partition by {{ matchup_keys() | join(', ') }} order by is_same_contract desc, contract_id asc, contract_of_a asc
) = 1
