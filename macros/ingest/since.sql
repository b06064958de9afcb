{#
    The typed rows of `sql` without those before judge_since. Rows with no time stay.
    Side inputs lose the rows of cases whose calls are all earlier, or those would seem never to have been judged.
#}
{% macro rows_since(input_name, sql) %}
    {% set columns = mirror_judge.inputs()[input_name].columns %}
    {% set conditions = [] %}
    {% if 'occurred_at' in columns %}
        {% set is_later = 'coalesce(' ~ mirror_judge.row_time(input_name) ~ ' >= ' ~ mirror_judge.since() ~ ', true)' %}
        {% do conditions.append(is_later if input_name != 'judge_log' else '(' ~ is_later ~ ' or ' ~ mirror_judge.completes_a_later_pair(sql) ~ ')') %}
    {% endif %}
    {% for log, id in [('judge_log', 'pair_id'), ('judge_score_log', 'item_id')] if id in columns and input_name not in ['judge_log', 'judge_score_log'] %}
        {% set earlier_cases %}
            not exists (
                select 1
                from (
                    select experiment_id, {{ id }} from ({{ mirror_judge.read_input(log) }}) as calls
                    group by experiment_id, {{ id }}
                    having max(coalesce({{ mirror_judge.row_time(log) }}, {{ mirror_judge.since() }})) < {{ mirror_judge.since() }}
                ) as earlier
                where earlier.{{ id }} = all_rows.{{ id }} and coalesce(earlier.experiment_id = all_rows.experiment_id, true)
            )
        {% endset %}
        {% do conditions.append(earlier_cases) if mirror_judge.input_is_set(log) %}
    {% endfor %}
    select * from ({{ sql }}) as all_rows where {{ conditions | join(' and ') or 'true' }}
{% endmacro %}


{# A pair that the boundary splits keeps the order that it would otherwise lack. #}
{% macro completes_a_later_pair(sql) %}
    {% set keys = [] %}
    {% for key in mirror_judge.comparison_keys() + ['pair_id'] %}
        {% do keys.append('coalesce(' ~ key ~ ", '')") %}
    {% endfor %}
    {% set pair, order = 'concat_ws(chr(31), ' ~ keys | join(', ') ~ ')', mirror_judge.order_of('presentation_order') %}
    {{ pair }} || {{ order }} in (
        select {{ pair }} || case max({{ order }}) when 'AB' then 'BA' else 'AB' end
        from ({{ sql }}) as later_rows
        where {{ mirror_judge.row_time('judge_log') }} >= {{ mirror_judge.since() }} and position_randomized is not true
        group by {{ pair }}
        having min({{ order }}) = max({{ order }})
    )
{% endmacro %}


{% macro row_time(input_name) %}
    {{ return('coalesce(occurred_at, judged_at)' if 'judged_at' in mirror_judge.inputs()[input_name].columns else 'occurred_at') }}
{% endmacro %}


{% macro since() -%}
    timestamp '{{ mirror_judge.setting('judge_since') }} 00:00:00'
{%- endmacro %}


{# How many rows of each input judge_since left out. #}
{% macro earlier_row_counts() %}
    select 'judge_log' as input_name, 0 as row_count
    {% for input_name in mirror_judge.staged_inputs() if mirror_judge.setting('judge_since') and mirror_judge.input_is_set(input_name) %}
        union all
        select '{{ input_name }}', count(*) - (
            select count(*) from {{ ref('mirror_judge', input_name | replace('judge_', 'stg_judge__')) }}{{ ' where not is_copy' if input_name == 'judge_items' }}
        )
        from ({{ mirror_judge.read_input(input_name) }}) as all_rows
    {% endfor %}
{% endmacro %}
