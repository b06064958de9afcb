{# The pair attributes of a typed input. Its texts are reduced here. #}
{% macro pair_features() -%}
    prompt_id,
    {{ mirror_judge.prompt_text_id('prompt') }} as prompt_text_id,
    segment,
    case when coalesce(response_a, response_b) is not null then true end as has_responses,
    {% for side in ['a', 'b'] -%}
    coalesce(length_{{ side }}, cast(length(response_{{ side }}) as bigint)) as length_{{ side }},
    coalesce(format_{{ side }}, {{ mirror_judge.response_format('response_' ~ side) }}) as format_{{ side }},
    {{ mirror_judge.failed_rules(side) }} as failed_rules_{{ side }}{{ ',' if loop.first }}
    {% endfor %}
{%- endmacro %}


{# Tells rows of judge_pairs with other texts apart, without keeping those. Reads the pair texts. #}
{% macro text_hash() -%}
    md5({% for text in mirror_judge.pair_texts() %}coalesce(md5({{ text }}), '-'){{ ' || ' if not loop.last }}{% endfor %})
{%- endmacro %}
