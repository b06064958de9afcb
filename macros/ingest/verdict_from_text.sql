{# first, second, tie or error, from the last marker in a judge's text: its reasoning often quotes an earlier one. #}
{% macro verdict_from_text(text) -%}
    {%- set last_marker = mirror_judge.quote_text('(?s)^.*\\[\\[ *([ABC]|A *(?:>>?|<<?|=) *B|B *(?:>>?|<<?|=) *A) *\\]\\]') -%}
    coalesce({{ mirror_judge.slot_of_marker('regexp_extract(' ~ text ~ ', ' ~ last_marker ~ ', 1)') }}, 'error')
{%- endmacro %}


{# In these markers A is the first slot, whichever model is in it. #}
{% macro slot_of_marker(marker) -%}
    case replace(replace(translate({{ marker }}, '[] ', ''), '>>', '>'), '<<', '<')
        when 'A' then 'first' when 'A>B' then 'first' when 'B<A' then 'first'
        when 'B' then 'second' when 'B>A' then 'second' when 'A<B' then 'second'
        when 'C' then 'tie' when 'A=B' then 'tie' when 'B=A' then 'tie'
    end
{%- endmacro %}
