-- A very large log with very many own columns is searched only in part, and that must not go unsaid.
{{ config(severity='warn', enabled=not setting('judge_core_only')) }}

{% set failures %}
    {% for staged in ['log', 'pairs', 'score_log', 'items'] %}
        select 'These own columns were not searched for groups, as there are too many: ' || unsearched_columns
            || '. List those that do not describe the case in judge_ignored_columns.' as message
        from (select unsearched_columns from {{ ref('stg_judge__' ~ staged) }} limit 1) as any_row
        where unsearched_columns is not null
        {{ 'union all' if not loop.last }}
    {% endfor %}
{% endset %}
{{ explained_test(failures) }}
