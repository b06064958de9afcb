-- How the prompts and responses of two models' shared items compare.
{{ config(meta={'empty_without': ['int_judge__shared_items']}) }}

with items as (
    select
        {% for side in 'ab' %}
            texts_{{ side }}.prompt_text_id as prompt_{{ side }},
            texts_{{ side }}.response_hash as response_{{ side }},
            suspects_{{ side }}.kind as kind_{{ side }},
        {% endfor %}
        {{ qualified('items', score_comparison_keys() + ['prompt_id', 'difference']) }}
    from {{ ref('int_judge__shared_items') }} as items
    {% for side in 'ab' %}
        {% for name, source in [('texts', ref('int_judge__case_details')), ('suspects', ref('int_judge__suspects'))] %}
            {% set alias = name ~ '_' ~ side %}
            left join {{ source }} as {{ alias }}
                on
                    {{ alias }}.task = 'pointwise' and {{ same_keys('items', alias, ['experiment_id', 'criterion']) }}
                    and items.model_{{ side }} = {{ alias }}.model_a and items.item_id = {{ alias }}.case_id
        {% endfor %}
    {% endfor %}
),

ids as (
    select
        *,
        {{ stable_id(score_comparison_keys()) }} as texts_id
    from {{ ref('int_judge__score_matchups') }}
),

named as (
    select
        items.*,
        ids.texts_id
    from items
    inner join ids on {{ same_keys('items', 'ids', score_comparison_keys()) }}
),

sound_items as (
    select * from named
    where
        coalesce(kind_a, kind_b) is null and texts_id in (
            select touched.texts_id from named as touched
            where coalesce(touched.kind_a, touched.kind_b) is not null
        )
),

sound as (
    {{ mean_difference('sound_items', 'difference', ['texts_id'], 'prompt_id') }}
)

select
    named.texts_id,
    max(sound.mean_difference) as sound_difference,
    max(sound.reach) as sound_reach,
    max(sound.z) as sound_z,
    count(*) filter (where named.kind_a <> 'canned' and named.kind_b <> 'canned') as both_suspect,
    count(*) as listed,
    count(*) filter (where named.prompt_a <> named.prompt_b) as other_prompts,
    count(*) filter (where named.response_a = named.response_b) as identical,
    count(*) filter (where named.kind_a is not null and named.kind_b is null) as suspects_A,
    count(*) filter (where named.kind_b is not null and named.kind_a is null) as suspects_B,
    min(case when named.kind_a is null or named.kind_b is null then coalesce(named.kind_b, named.kind_a) end) as example_kind
from named
left join sound on named.texts_id = sound.texts_id
group by named.texts_id
