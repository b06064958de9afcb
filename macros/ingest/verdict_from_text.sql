{# first, second, tie or error, from the last marker in a judge's final text: its reasoning often quotes or drafts one. #}
{% macro verdict_from_text(text) -%}
    {%- set thinking = mirror_judge.quote_text('(?is)^.*</think(ing)?>') -%}
    {%- set unfinished = mirror_judge.quote_text('(?is)<think(ing)?>.*$') -%}
    {%- set text = 'regexp_replace(regexp_replace(' ~ text ~ ', ' ~ thinking ~ ", ''), " ~ unfinished ~ ", '')" -%}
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
