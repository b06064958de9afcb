{# first, second, tie or error, from the last marker in a judge's final text: its reasoning often quotes or drafts one. #}
{% macro verdict_from_text(text) -%}
    {%- set thinking = mirror_judge.quote_text('(?is)^.*(</(think|thinking|thought)>|\\[/think\\])') -%}
    {#- An opening tag within a line is only talk about one. -#}
    {%- set unfinished = mirror_judge.quote_text('(?is)(^|\\n)[ \\t]*(<(think|thinking|thought)>|\\[think\\]).*$') -%}
    {%- set text = 'regexp_replace(regexp_replace(' ~ text ~ ', ' ~ thinking ~ ", ''), " ~ unfinished ~ ", '')" -%}
    {%- set after_last_opening = 'regexp_extract(' ~ text ~ ', ' ~ mirror_judge.quote_text('(?s)^.*(\\[\\[.*)$') ~ ', 1)' -%}
    {%- set marker = mirror_judge.quote_text('^\\[\\[ *([ABC]|A *(?:>>?|<<?|=) *B|B *(?:>>?|<<?|=) *A) *\\]\\]') -%}
    coalesce({{ mirror_judge.slot_of_marker('regexp_extract(' ~ after_last_opening ~ ', ' ~ marker ~ ', 1)') }}, 'error')
{%- endmacro %}


{# In these markers A is the first slot, whichever model is in it. #}
{% macro slot_of_marker(marker) -%}
    case replace(replace(translate({{ marker }}, '[] ', ''), '>>', '>'), '<<', '<')
        when 'A' then 'first' when 'A>B' then 'first' when 'B<A' then 'first'
        when 'B' then 'second' when 'B>A' then 'second' when 'A<B' then 'second'
        when 'C' then 'tie' when 'A=B' then 'tie' when 'B=A' then 'tie'
    end
{%- endmacro %}
