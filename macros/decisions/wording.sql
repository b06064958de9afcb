{# One sentence, for a model that has few. It may have one value to fill in, as a named argument. #}
{% macro message(code) -%}
    {{ 'replace(' if kwargs }}(select max(template) from {{ mirror_judge.in_view(ref('mirror_judge', 'int_judge__messages')) }} where code = '{{ code }}')
    {%- for name, value in kwargs.items() %}, '<{{ name }}>', {{ value }}){% endfor %}
{%- endmacro %}


{# The nudge makes both engines round a half the same way. #}
{% macro percent(share) -%}
    (cast(cast(round(100 * ({{ share }}) + 1e-7, 1) as decimal(4, 1)) as string) || '%')
{%- endmacro %}


{% macro whole_number(count) -%}
    cast(cast({{ count }} as bigint) as {{ mirror_judge.string_type() }})
{%- endmacro %}


{% macro whole_percent(share) -%}
    ({{ mirror_judge.whole_number('round(100 * ' ~ share ~ ' + 1e-7)') }} || '%')
{%- endmacro %}


{% macro two_places(number) -%}
    cast(cast(round({{ number }} + 1e-9, 2) as decimal(18, 2)) as string)
{%- endmacro %}


{% macro counted(count, noun, plural=none) -%}
    ({{ mirror_judge.whole_number(count) }} || case when {{ count }} = 1 then ' {{ noun }}' else ' {{ plural or noun ~ 's' }}' end)
{%- endmacro %}


{# A share of the scale, out of 100. #}
{% macro points(share) -%}
    (regexp_replace(cast(cast(round(100 * ({{ share }}) + 1e-7, 1) as decimal(9, 1)) as string), '[.]0$', '') || ' points out of 100')
{%- endmacro %}


{% macro and_more(count) -%}
    case when {{ count }} > 0 then ' and ' || {{ mirror_judge.whole_number(count) }} || ' more' else '' end
{%- endmacro %}


{# Pairs or items, as a row of int_judge__claims has them. #}
{% macro counted_cases(count) -%}
    if(is_pairs, {{ mirror_judge.counted(count, 'pair') }}, {{ mirror_judge.counted(count, 'item') }})
{%- endmacro %}


{# A gain as a win rate. #}
{% macro rate_text(gain) -%}
    {{ mirror_judge.percent('(1 + ' ~ gain ~ ') / 2') }}
{%- endmacro %}


{# The column `name` with its _low and _high, each written by the macro `style`. #}
{% macro interval_text(name, style='rate_text') -%}
    {{ mirror_judge[style](name) }} || ' (' || {{ mirror_judge.range_text(name, style) }} || ')'
{%- endmacro %}


{% macro range_text(name, style='rate_text') -%}
    '{{ mirror_judge.level_text() }} interval ' || {{ mirror_judge[style](name ~ '_low') }} || ' to ' || {{ mirror_judge[style](name ~ '_high') }}
{%- endmacro %}


{# The code of the sentence that gives a claim's win rate. An adjustment of under half a point gets no figure of its own. #}
{% macro rate_code() -%}
    'goal.' || if(abs(gain - plain_gain) < 0.01e0, 'mirror', basis)
{%- endmacro %}


{# What the candidate of a row of int_judge__claims does by an estimate, on the user's own scale. #}
{% macro result_text(gain) -%}
    if(
        is_pairs, 'wins ' || {{ mirror_judge.interval_text(gain) }},
        {{ mirror_judge.score_gap_text(gain) }}
    )
{%- endmacro %}


{% macro score_gap_text(gain) -%}
    'scores ' || if(
        (high - low) * abs({{ gain }}) < 0.0005e0, 'the same',
        {{ mirror_judge.plain_number('(high - low) * abs(' ~ gain ~ ')') }} || if({{ gain }} < 0, ' worse', ' better')
    )
{%- endmacro %}


{% macro time_text(time) -%}
    left(cast({{ time }} as string), 19)
{%- endmacro %}


{# The same as result_text, without the interval. #}
{% macro short_result_text(gain) -%}
    if(
        is_pairs, 'wins ' || {{ mirror_judge.rate_text(gain) }},
        {{ mirror_judge.score_gap_text(gain) }}
    )
{%- endmacro %}


{# For a sentence about a row of int_judge__group_findings. #}
{% macro group_words() -%}
    {{ mirror_judge.named(
        group="group_by || ' = ' || group_value", size=mirror_judge.counted_cases('group_cases'),
        inside=mirror_judge.short_result_text('inside_gain'), outside=mirror_judge.short_result_text('outside_gain'),
        column=mirror_judge.yaml_escaped('group_by')
    ) }}
{%- endmacro %}


{# For a sentence about a row of int_judge__estimates. #}
{% macro doubt_words(alias) -%}
    {{ mirror_judge.named(
        doubted=mirror_judge.result_text(alias ~ '.estimate'), touched=mirror_judge.counted_cases(alias ~ '.cases_touched'), when=alias ~ '.group_value'
    ) }}
{%- endmacro %}


{% macro level_text() -%}
    {{ '%g' | format(100 * mirror_judge.setting('judge_confidence_level')) }}%
{%- endmacro %}


{% macro margin_text() -%}
    {{ '%g' | format(100 * mirror_judge.setting('judge_equivalence_margin')) }} points
{%- endmacro %}


{# Up to three places, without trailing zeros. #}
{% macro plain_number(number) -%}
    regexp_replace(cast(cast({{ mirror_judge.rounded(number ~ ' + 1e-9', 3) }} as decimal(24, 3)) as {{ mirror_judge.string_type() }}), '[.]?0+$', '')
{%- endmacro %}


{% macro on_criterion(criterion) -%}
    coalesce('On "' || nullif({{ criterion }}, 'default') || '": ', '')
{%- endmacro %}


{# What is amiss with a call that has no fault: the attributes that its pair's rows differ in, and the values that could not be read. #}
{% macro call_remarks(rival_attributes, unreadable) -%}
    {%- set opening = mirror_judge.message('call.rivals') ~ " || ' '" -%}
    case when coalesce({{ rival_attributes }}, {{ unreadable }}) is not null then concat_ws(
        '; ', {{ opening }} || replace(replace({{ rival_attributes }}, '_text_id', ''), ', ', '; ' || {{ opening }}),
        {{ mirror_judge.unreadable_reason('judge_log', unreadable) }}
    ) end
{%- endmacro %}


{# A figure of the audit, in the unit of its `measure`. #}
{% macro audit_figure(figure) -%}
    case
        when measure in ('position', 'judge_health', 'verdict_change') then {{ mirror_judge.percent(figure) }}
        when measure = 'contract' then {{ mirror_judge.whole_number('round(' ~ figure ~ ')') }}
        else {{ mirror_judge.two_places(figure) }}
    end
{%- endmacro %}
