-- The cases whose texts are kept: the labelled ones first, those that broke or were fixed, those to label, the flipped
-- and the queued, then a fixed random sample.
{% set keys = case_keys() | join(', ') %}
{% set flags = ['is_labeled', 'has_changed', 'is_to_label', 'is_flipped', 'is_queued'] %}

with sightings as (
    {% for source, flag in [(ref('int_judge__case_scores'), 'none'), (ref('int_judge__case_labels'), 'is_labeled')] %}
        select
            {{ keys }},
            '{{ flag }}' as flag
        from {{ source }}
        union all
    {% endfor %}
    {% for source, flag, condition in [
        (ref('int_judge__listed_pairs'), 'none', 'true'),
        (ref('judge_pair_verdicts'), 'is_flipped', 'is_flipped'),
        (ref('judge_queue'), 'is_queued', 'true'),
    ] %}
        select
            {{ matchup_keys() | join(', ') }},
            'pairwise' as task,
            pair_id as case_id,
            '{{ flag }}' as flag
        from {{ source }}
        where {{ condition }}
        union all
    {% endfor %}
    select
        {{ item_as_case('items') }},
        'none' as flag
    from {{ ref('stg_judge__items') }} as items
    where status = 'used'
    union all
    select
        experiment_id,
        coalesce(model_a, model) as model_a,
        coalesce(model_b, '') as model_b,
        criterion,
        task,
        coalesce(pair_id, item_id) as case_id,
        'is_to_label' as flag
    from {{ ref('judge_label_queue') }}
    union all
    select
        experiment_id,
        if(sides.is_new, candidate_model, incumbent_model) as model_a,
        '' as model_b,
        criterion,
        'pointwise' as task,
        item_id as case_id,
        'has_changed' as flag
    from {{ ref('judge_changed_items') }}
    cross join (values (true), (false)) as sides (is_new)
    where change in ('broke', 'fixed')
),

cases as (
    select
        {{ keys }},
        {% for flag in flags %}
            max(flag = '{{ flag }}') as {{ flag }},
        {% endfor %}
        count(*) over () as case_count
    from sightings
    where {{ flag_setting('judge_keep_text') }}
    group by {{ keys }}
)

select * from cases
order by {{ flags | join(' desc, ') }} desc, {{ stable_id(case_keys()) }} asc
limit {{ setting('judge_max_cases') | int }}
