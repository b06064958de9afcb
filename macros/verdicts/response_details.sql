{# One response reduced to hashes, a size and any flaw that it shows by itself. The columns' names end in `suffix`. #}
{% macro response_details(response, answer, reference, finish_reason, suffix='') -%}
    {%- set response, whole = 'coalesce(' ~ answer ~ ', ' ~ response ~ ')', response -%}
    {%- set text = mirror_judge.without_white_space(response) -%}
    {%- set error = '(?i)^\\W*((api |internal server |http )?error|[a-z]+(error|exception):|traceback|rate limit|timeout|(request )?timed out)(\\W*$|[: ]+[0-9(]|:| exceeded| reached)' -%}
    case when {{ whole }} is not null then {{ mirror_judge.row_hash([mirror_judge.without_white_space(whole)]) }} end as response_hash{{ suffix }},
    cast(length({{ text }}) as bigint) as response_size{{ suffix }},
    case
        when {{ text }} = '' then 'empty'
        when {{ finish_reason }} in ('length', 'max_tokens', 'max_output_tokens', 'model_length', 'content_filter', 'error') then 'cut_off'
        when length({{ reference }}) >= 100 and {{ text }} = {{ mirror_judge.without_white_space(reference) }} then 'reference'
        when length({{ response }}) < 500 and {{ mirror_judge.has_match(response, error) }} then 'error'
    end as response_flaw{{ suffix }},
    {% for name, end in [('opening', 'left'), ('ending', 'right')] -%}
    case when length({{ text }}) > 30 then left(md5({{ end }}({{ text }}, 30)), 8) end as {{ name }}{{ suffix }},
    {% endfor -%}
    case when {{ mirror_judge.stops_mid_sentence(response) }} then true end as is_unended{{ suffix }}
{%- endmacro %}


{# A long line that ends in a small letter or a comma. One that ends as "Verdict: pass" does is whole. #}
{% macro stops_mid_sentence(text) -%}
    {%- set ending = 'right(' ~ mirror_judge.without_white_space('right(' ~ text ~ ', 50)') ~ ', 30)' -%}
    (
        length({{ text }}) >= 40 and (upper(right({{ ending }}, 1)) <> right({{ ending }}, 1) or right({{ ending }}, 1) = ',')
        and translate({{ ending }}, ':' || chr(10), '') = {{ ending }}
    )
{%- endmacro %}


{% macro without_white_space(text) -%}
    trim(both ' ' || chr(9) || chr(10) || chr(13) from {{ text }})
{%- endmacro %}


{# The details of a pair of the typed input called `alias`. #}
{% macro pair_detail_columns(alias) -%}
    {% for side, other in ['ab', 'ba'] -%}
    {#- Beside the other side's text, a missing response is an empty one, unless a length says that there was one. -#}
    {% set response -%}
        coalesce({{ alias }}.response_{{ side }}, case when {{ alias }}.response_{{ other }} is not null and coalesce({{ alias }}.length_{{ side }}, 0) = 0 then '' end)
    {%- endset -%}
    {{ mirror_judge.response_details(response, alias ~ '.answer_' ~ side, alias ~ '.reference', alias ~ '.finish_reason_' ~ side, '_' ~ side) }},
    {{ alias }}.response_cost_usd_{{ side }}, {{ alias }}.latency_seconds_{{ side }},
    {% endfor -%}
    case
        when {{ alias }}.may_hide_empty_responses and coalesce({{ alias }}.response_a, {{ alias }}.response_b) is null
            and coalesce({{ alias }}.length_a, {{ alias }}.length_b, 0) = 0 then true
    end as is_blank
{%- endmacro %}


{% macro item_detail_columns(alias) -%}
    {%- set response -%}
        coalesce({{ alias }}.response, case when {{ alias }}.may_hide_empty_responses then '' end)
    {%- endset -%}
    case when coalesce({{ alias }}.reference, {{ alias }}.context) is not null
        then {{ mirror_judge.row_hash([alias ~ '.reference', alias ~ '.context']) }}
    end as evidence_hash,
    {{ alias }}.response_cost_usd, {{ alias }}.latency_seconds,
    {{ mirror_judge.response_details(response, alias ~ '.answer', alias ~ '.reference', alias ~ '.finish_reason') }}
{%- endmacro %}
