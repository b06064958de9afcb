{# json, table, bullets or prose, from a response's text. See docs/bias.md. #}
{% macro response_format(text) -%}
    {%- set bullet = '[ \\t]*(([-*+•]|[0-9]{1,3}[.)])[ \\t]|・)' -%}
    case
        when {{ text }} is null then null
        when case when {{ mirror_judge.has_match(text, '^\\s*[\\[{]') }} then {{ mirror_judge.is_json(text) }} else false end then 'json'
        when not {{ mirror_judge.has_text(text, 'chr(10)') }} then 'prose'
        when {{ mirror_judge.has_match(text, '^\\s*```(json)?\\s*[\\[{][^`]*[\\]}]\\s*```\\s*$') }} then 'json'
        when {{ mirror_judge.has_match(text, '\\|[^\\n]*\\n[ \\t]*\\|?[ \\t]*:?-+:?[ \\t]*\\|') }} then 'table'
        when {{ mirror_judge.has_match(text, '(?s)(^|\\n)' ~ bullet ~ '.*\\n' ~ bullet) }} then 'bullets'
        else 'prose'
    end
{%- endmacro %}
