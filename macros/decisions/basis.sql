{# Whether the length fit called `fits` can stand for this many pairs. #}
{% macro can_control_length(fits, pairs) -%}
    ({{ fits }}.length_control_status = 'ok' and {{ fits }}.matched_pairs >= 30 and 10 * {{ fits }}.pairs_with_lengths >= 9 * ({{ pairs }}))
{%- endmacro %}


{# Whether a basis corrects for what a check of the audit finds. Null for a check that none can. #}
{% macro corrects(basis, check_name) -%}
    case
        when {{ check_name }} = 'verbosity' then {{ basis }} in ('length_controlled', 'human_corrected')
        when {{ check_name }} in ('format', 'self_preference', 'human_agreement') then {{ basis }} = 'human_corrected'
    end
{%- endmacro %}
