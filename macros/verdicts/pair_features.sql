{# The pair attributes of the typed input called `alias`. Its texts are reduced here. #}
{% macro pair_features(alias) -%}
    {{ alias }}.prompt_id,
    {{ mirror_judge.prompt_text_id(alias ~ '.prompt') }} as prompt_text_id,
    {{ alias }}.segment,
    {#- True or null, in a way that the planner can follow. #}
    contains(coalesce({{ alias }}.response_a, {{ alias }}.response_b), '') as has_responses,
    {% for side, other in ['ab', 'ba'] -%}
    {% set response, length = alias ~ '.answer_' ~ side, alias ~ '.length_' ~ side -%}
    coalesce({{ length }}, cast(length({{ response }}) as bigint)) as length_{{ side }},
    coalesce({{ alias }}.format_{{ side }}, {{ mirror_judge.response_format(response) }}) as format_{{ side }},
    {{ mirror_judge.failed_rules(response, alias ~ '.answer_' ~ other, length, alias ~ '.failed_rule_' ~ side) }} as failed_rules_{{ side }}{{ ',' if loop.first }}
    {% endfor %}
{%- endmacro %}


{#
    Tells other texts under one id apart, without keeping them. The runner's logs hold it, so the recipe never changes.
    A call holds only the part that its judge saw: without the hash of the last text, its context, or in version 2, without the plus sign too.
#}
{% macro text_hash(texts) -%}
    'mj1:' || md5({% for text in texts[:-1] %}coalesce(md5({{ text }}), '-'){{ ' || ' if not loop.last }}{% endfor %})
    || '+' || coalesce(md5({{ texts[-1] }}), '-')
{%- endmacro %}


{% macro has_other_texts(call_hash, present_hash) -%}
    {{ call_hash }} <> left({{ present_hash }}, length({{ call_hash }}))
{%- endmacro %}


{# A log's text_hash, unless another harness made it. #}
{% macro own_text_hash(text_hash) -%}
    case when {{ text_hash }} like 'mj1:%' then {{ text_hash }} end
{%- endmacro %}


{% macro stale_reason() -%}
    'the call is stale: the texts have changed under this id'
{%- endmacro %}
