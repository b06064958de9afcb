-- How the prompts and responses of two models' shared items compare.
{{ config(meta={'empty_without': ['int_judge__shared_items']}) }}

with items as (
    select
        {% for side in 'ab' %}
            texts_{{ side }}.prompt_text_id as prompt_{{ side }},
            texts_{{ side }}.response_hash as response_{{ side }},
            suspects_{{ side }}.kind as kind_{{ side }},
        {% endfor %}
        {{ qualified('items', score_comparison_keys()) }}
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
)

select
    {{ stable_id(score_comparison_keys()) }} as texts_id,
    count(*) as listed,
    count(*) filter (where prompt_a <> prompt_b) as other_prompts,
    count(*) filter (where response_a = response_b) as identical,
    count(*) filter (where kind_a is not null and kind_b is null) as suspects_A,
    count(*) filter (where kind_b is not null and kind_a is null) as suspects_B,
    min(case when kind_a is null or kind_b is null then coalesce(kind_b, kind_a) end) as example_kind
from items
group by {{ score_comparison_keys() | join(', ') }}
