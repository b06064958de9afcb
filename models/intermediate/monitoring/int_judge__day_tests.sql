-- The last days of each line against earlier ones, on every day and for each span.
{{ config(meta={'empty_without': ['int_judge__measures']}) }}
{% set frames = {} %}
{% for span, skipped, closing in alert_spans() %}
    {% do frames.update({span: (
        'rows between ' ~ (span - 1) ~ ' preceding and current row',
        'rows between ' ~ (span + skipped + 27) ~ ' preceding and ' ~ (span + skipped) ~ ' preceding',
    )}) %}
{% endfor %}

select
    {{ (line_keys() + ['day', 'margin', 'mean_before', 'mean_after', 'standard_error', 'is_tested', 'span']) | join(', ') }},
    case span
        {% for span, skipped, closing in alert_spans() %}
            when {{ span }} then {{ closing }}
        {% endfor %}
    end as closing_span,
    r_first_day as first_day,
    e_first_day as earlier_first_day,
    e_last_day as earlier_last_day,
    -- One-sided, and shared among 90 days and three spans.
    coalesce(
        is_tested and mean_before - mean_after > margin + 1e-9
        and 270 * looks * {{ normal_p_value('z') }} / 2 < {{ significance_level() }},
        false
    ) as has_fallen
from ({{ day_contrast(ref('int_judge__measures'), line_keys(), frames, 'level') }}) as contrasts
