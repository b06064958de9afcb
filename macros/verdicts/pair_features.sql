{# The pair attributes of the typed input called `alias`. Its texts are reduced here. #}
{% macro pair_features(alias) -%}
    coalesce({{ alias }}.prompt_id, {{ alias }}.conversation) as prompt_id,
    {{ mirror_judge.prompt_text_id(alias ~ '.prompt') }} as prompt_text_id,
    {{ alias }}.segment,
    {#- True or null, in a way that the planner can follow. #}
    {{ mirror_judge.has_text('coalesce(' ~ alias ~ '.response_a, ' ~ alias ~ '.response_b)', "''") }} as has_responses,
    {% for side, other in ['ab', 'ba'] -%}
    {% set response, length = alias ~ '.answer_' ~ side, alias ~ '.length_' ~ side -%}
    coalesce({{ length }}, cast(length({{ response }}) as bigint)) as length_{{ side }},
    coalesce({{ alias }}.format_{{ side }}, {{ mirror_judge.response_format(response) }}) as format_{{ side }},
    {{ mirror_judge.failed_rules(response, alias ~ '.response_' ~ side, alias ~ '.answer_' ~ other, length, alias ~ '.failed_rule_' ~ side) }} as failed_rules_{{ side }}{{ ',' if loop.first }}
    {% endfor %}
{%- endmacro %}


{#
    Tells other texts under one id apart, without keeping them. The runner's logs hold it, so the recipe never changes.
    It has up to three parts: the texts, their context, and the columns that a template `placed`, after a mark of their names.
    A call holds only the parts that its judge saw, and that its release knew of.
#}
{% macro text_hash(texts, placed=[]) -%}
    'mj1:' || md5({% for text in texts[:-1] %}coalesce(md5({{ text }}), '-'){{ ' || ' if not loop.last }}{% endfor %})
    || '+' || coalesce(md5({{ texts[-1] }}), '-')
    {%- if placed %}
    || '+' || left(md5({{ mirror_judge.quote_text(placed | join(',') | lower) }}), 8)
    || md5({% for name in placed %}md5(coalesce(judge_placed_{{ loop.index }}, '')){{ ' || ' if not loop.last }}{% endfor %})
    {%- endif %}
{%- endmacro %}


{# The columns of an input that the judge's template places. #}
{% macro placed_in(input_name) %}
    {{ return(mirror_judge.setting(input_name ~ '_placed') if var(input_name, none) else []) }}
{% endmacro %}


{% macro hash_part(text_hash, place) -%}
    split_part({{ text_hash }}, '+', {{ place }})
{%- endmacro %}


{% macro has_other_texts(call_hash, present_hash) -%}
    {%- set part = mirror_judge.hash_part -%}
    ({{ call_hash }} <> {{ present_hash }} and (
        {{ part(call_hash, 1) }} <> {{ part(present_hash, 1) }}
        or {{ part(call_hash, 2) }} not in ('', {{ part(present_hash, 2) }})
        or (left({{ part(call_hash, 3) }}, 8) = left({{ part(present_hash, 3) }}, 8) and {{ part(call_hash, 3) }} <> {{ part(present_hash, 3) }})
    ))
{%- endmacro %}


{# The hash of the latest call in each `partition`. With `of_same_texts`, among the calls that differ in placed columns alone. #}
{% macro latest_text_hash(alias, partition, of_same_texts=false) -%}
    first_value({{ alias }}.text_hash) over (
        partition by {{ partition }}{% for place in [1, 2] if of_same_texts %}, {{ mirror_judge.hash_part(alias ~ '.text_hash', place) }}{% endfor %}
        order by {{ alias }}.text_hash is null asc, {{ alias }}.judged_at desc nulls last, {{ alias }}.text_hash asc
    )
{%- endmacro %}


{# A log's text_hash, unless another harness made it. #}
{% macro own_text_hash(text_hash) -%}
    case when {{ text_hash }} like 'mj1:%' then {{ text_hash }} end
{%- endmacro %}
