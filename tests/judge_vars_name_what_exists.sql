-- A misspelt name in a var would do nothing, and a missed baseline turns a decision round.
{{ config(severity='warn', enabled=not setting('judge_core_only')) }}
{% set assignments = ref('int_judge__assignments') %}

{% set failures %}
    with known as (
        select 'model' as kind, model_a as name from {{ assignments }}
        union distinct
        select 'model' as kind, model_b as name from {{ assignments }}
        union distinct
        select 'experiment' as kind, experiment_id as name from {{ assignments }}
        union distinct
        {% for kind, column in [('model', 'model'), ('experiment', 'experiment_id'), ('criterion', 'criterion')] %}
            select '{{ kind }}' as kind, {{ column }} as name from {{ ref('stg_judge__score_log') }}
            union distinct
        {% endfor %}
        select 'criterion' as kind, criterion as name from {{ ref('judge_score_summary') }}
        union distinct
        select 'criterion' as kind, criterion as name from {{ assignments }}
        union distinct
        select 'criterion' as kind, criterion as name from {{ ref('int_judge__label_only_criteria') }}
        union distinct
        select 'column' as kind, segment_by as name from {{ ref('int_judge__case_segments') }}
        union distinct
        select 'column' as kind, 'segment' as name
        union distinct
        select 'judge' as kind, judge_model_id as name from {{ ref('judge_winrates') }}
        union distinct
        select 'judge' as kind, judge_model_id as name from ({{ setting_rows('judge_roster', ['judge_model_id']) }}) as roster
    ),

    named as (
        {{ names_in_settings() }}
    )

    select
        named.setting || ' names the ' || named.kind || ' ' || named.name
        || ', which no input has. Spell it as your inputs do, or remove it.' as message
    from named
    where not exists (select 1 from known where known.kind = named.kind and known.name = named.name)
{% endset %}
{{ explained_test(failures) }}
