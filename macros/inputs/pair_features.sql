{# The pair attributes of a typed input. Responses are reduced here, and go no further. #}
{% macro pair_features() -%}
    prompt_id,
    segment,
    {% for side in ['a', 'b'] -%}
    coalesce(length_{{ side }}, cast(length(response_{{ side }}) as bigint)) as length_{{ side }},
    coalesce(format_{{ side }}, {{ mirror_judge.response_format('response_' ~ side) }}) as format_{{ side }}{{ ',' if loop.first }}
    {% endfor %}
{%- endmacro %}
