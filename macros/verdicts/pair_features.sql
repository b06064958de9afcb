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


{# Tells other texts under one id apart, without keeping them. The runner's logs hold it, so the recipe never changes. #}
{% macro text_hash(texts) -%}
    'mj1:' || md5({% for text in texts %}coalesce(md5({{ text }}), '-'){{ ' || ' if not loop.last }}{% endfor %})
{%- endmacro %}


{# A log's text_hash, unless another harness made it. #}
{% macro own_text_hash() -%}
    case when text_hash like 'mj1:%' then text_hash end
{%- endmacro %}


{% macro stale_reason() -%}
    'the call is stale: the texts have changed under this id'
{%- endmacro %}
