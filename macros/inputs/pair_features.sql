{# The pair attributes of a typed input. Responses are reduced here, and go no further. #}
{% macro pair_features() -%}
    prompt_id,
    segment,
    {% for side in ['a', 'b'] -%}
    coalesce(length_{{ side }}, cast(length(response_{{ side }}) as bigint)) as length_{{ side }},
    coalesce(format_{{ side }}, {{ mirror_judge.response_format('response_' ~ side) }}) as format_{{ side }},
    {{ mirror_judge.failed_rules(side) }} as failed_rules_{{ side }}{{ ',' if loop.first }}
    {% endfor %}
{%- endmacro %}


{# The log's value comes first, but a rule that fails in either input has failed. #}
{% macro merged_attribute(calls, pairs, attribute) -%}
    {{ 'greatest' if attribute.startswith('failed_rules') else 'coalesce' }}({{ calls }}.{{ attribute }}, {{ pairs }}.{{ attribute }})
{%- endmacro %}
