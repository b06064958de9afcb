{% macro traffic_time(alias) -%}
    coalesce({{ alias }}.occurred_at, {{ alias }}.judged_at)
{%- endmacro %}


{% macro traffic_day(alias) -%}
    cast({{ mirror_judge.traffic_time(alias) }} as date)
{%- endmacro %}


{# One contract's scores of one model. For pairs, the source is the comparison. #}
{% macro item_source_id(alias) -%}
    {{ mirror_judge.stable_id(mirror_judge.qualified(alias, mirror_judge.scoring_keys() + ['model']).split(', ')) }}
{%- endmacro %}


{# One line of daily figures of a series. A line never crosses from one `era` of its judge into another. #}
{% macro line_keys() %}
    {{ return(['series_id', 'measure', 'segment_by', 'segment', 'era']) }}
{% endmacro %}


{% macro today() -%}
    cast({{ mirror_judge.quote_text(mirror_judge.setting('judge_today')) if mirror_judge.setting('judge_today') else 'null' }} as date)
{%- endmacro %}


{# The part of an alert's id that says what it is about. Users keep ids in their settings, so the recipe never changes. #}
{% macro alert_key(alias, topic) -%}
    left({{ mirror_judge.stable_id(mirror_judge.qualified(alias, ['experiment_id', 'criterion', 'model', 'incumbent_model']).split(', ') + [topic]) }}, 8)
{%- endmacro %}


{% macro accepted_alerts() -%}
    select left(name, 8) as alert_key, try_cast(substring(name, 10) as date) as accepted_on
    from ({{ mirror_judge.setting_rows('judge_accepted_alerts', ['name']) }}) as accepted_ids
{%- endmacro %}


{# How many times more the mean of some days varies, if each has the correlation `r` with the day before. #}
{% macro swing_inflation(r, days) -%}
    ((1 + {{ r }}) / (1 - {{ r }}) - 2 * {{ r }} * (1 - power({{ r }}, {{ days }})) / ({{ days }} * power(1 - {{ r }}, 2)))
{%- endmacro %}


{# The covariance of the means of two runs of such days, with some skipped between them, where one day's variance is 1. #}
{% macro swing_covariance(r, days, skipped, later_days) -%}
    (power({{ r }}, {{ skipped }} + 1) * (1 - power({{ r }}, {{ days }})) * (1 - power({{ r }}, {{ later_days }}))
        / ({{ days }} * {{ later_days }} * power(1 - {{ r }}, 2)))
{%- endmacro %}
