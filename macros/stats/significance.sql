{# The normal quantile of judge_confidence_level, by Newton's method on the series for the central area. #}
{% macro z_value() %}
    {% set level = mirror_judge.setting('judge_confidence_level') %}
    {% set state = namespace(z=1.959963984540054 if level >= 0.95 else 0.6, term=0.0, series=0.0) %}
    {% for _ in range(40) %}
        {% set state.term, state.series = state.z, state.z %}
        {% for i in range(3, 121, 2) %}
            {% set state.term = state.term * state.z * state.z / i %}
            {% set state.series = state.series + state.term %}
            {% if state.term < 1e-18 %}
                {% break %}
            {% endif %}
        {% endfor %}
        {% set density = 2.718281828459045 ** (-state.z * state.z / 2) / 2.5066282746310002 %}
        {% set step = level / 2 / density - state.series %}
        {% set state.z = state.z + step %}
        {% if step | abs < 1e-10 %}
            {% break %}
        {% endif %}
    {% endfor %}
    {{ return(mirror_judge.as_sql_double(state.z)) }}
{% endmacro %}


{# Two-sided p-value of a z score. Abramowitz and Stegun's formula 26.2.17, within 2e-7. #}
{% macro normal_p_value(z) -%}
    {%- set t = '(1 + 0.2316419e0 * abs(' ~ z ~ '))' -%}
    {#- The formula is at most 1, and is null where z is. PostgreSQL refuses a result that rounds to 0. -#}
    (0.7978845608028654e0 * exp(-least(power({{ z }}, 2) / 2, 680))
        * (0.319381530e0 + (-0.356563782e0 + (1.781477937e0 + (-1.821255978e0 + 1.330274429e0 / {{ t }}) / {{ t }}) / {{ t }}) / {{ t }}) / {{ t }})
{%- endmacro %}


{# The z score with the tail of Student's t, by Wallace's approximation. #}
{% macro t_as_z(t, df) -%}
    (sign({{ t }}) * sqrt({{ df }} * ln(1 + power({{ t }}, 2) / {{ df }})) * (8 * {{ df }} + 1) / (8 * {{ df }} + 3))
{%- endmacro %}


{# McNemar's test of two counts: the exact binomial up to 1,000, past which 2^n overflows. #}
{% macro mcnemar_p_value(one, other) -%}
    {%- set total = '(' ~ one ~ ' + ' ~ other ~ ')' -%}
    case
        when abs({{ one }} - {{ other }}) <= 1 then 1e0
        when {{ total }} <= 1000 then 2 * {{ mirror_judge.binomial_tail('least(' ~ one ~ ', ' ~ other ~ ', 500)', total) }}
        else {{ mirror_judge.normal_p_value('(abs(' ~ one ~ ' - ' ~ other ~ ') - 1) / sqrt(' ~ total ~ ')') }}
    end
{%- endmacro %}


{# How far an interval reaches to one side when two independent ones combine. #}
{% macro in_quadrature(one, other) -%}
    sqrt(power({{ one }}, 2) + power({{ other }}, 2))
{%- endmacro %}


{# Benjamini and Hochberg's adjusted p-values within each group, as adjusted_p_value. A null p_value is no test. #}
{% macro benjamini_hochberg(relation, group_by) %}
    {%- set group = 'partition by ' ~ group_by | join(', ') %}
    select
        *,
        case when p_value is not null then min(scaled_p_value) over ({{ group }} order by p_value desc nulls last) end as adjusted_p_value
    from (
        select *, p_value * count(p_value) over ({{ group }}) / nullif(count(p_value) over ({{ group }} order by p_value nulls last), 0) as scaled_p_value
        from {{ relation }}
    ) as scaled
{% endmacro %}


{# Holm's adjusted p-values for the column `z` within each group, which has this many `tests`, as adjusted_p_value. #}
{% macro holm(relation, z, tests, group_by) %}
    {%- set surest_first = 'partition by ' ~ group_by | join(', ') ~ ' order by round(abs(' ~ z ~ '), 9) desc nulls last' %}
    select *, max(scaled_p_value) over ({{ surest_first }}) as adjusted_p_value
    from (select *, {{ mirror_judge.normal_p_value(z) }} * ({{ tests }} + 1 - rank() over ({{ surest_first }})) as scaled_p_value from {{ relation }}) as scaled
{% endmacro %}


{% macro significance_level() %}
    {{ return(mirror_judge.as_sql_double(1 - mirror_judge.setting('judge_confidence_level'))) }}
{% endmacro %}


{# Half the width of an interval that holds at every look: a normal mixture, tightest near 500 effective pairs. #}
{% macro anytime_reach(sd, k, tests=1) -%}
    {%- set a = '(' ~ mirror_judge.significance_level() ~ ' / ' ~ tests ~ ')' -%}
    {%- set r = '((-2 * ln(' ~ a ~ ') + ln(1 - 2 * ln(' ~ a ~ '))) / 500)' -%}
    ({{ sd }} * sqrt(2 * ({{ k }} * {{ r }} + 1) / ({{ k }} * {{ k }} * {{ r }}) * ln(sqrt({{ k }} * {{ r }} + 1) / {{ a }})))
{%- endmacro %}


{# The multiplier of an interval over this many effective prompts: under 30, Student's t by Fisher's series in 1 / df. #}
{% macro critical_value(prompts, is_always_t=false) -%}
    {%- set z = mirror_judge.z_value() | float -%}
    {%- set terms = [
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
        (27 * z**11 + 339 * z**9 + 930 * z**7 - 1782 * z**5 - 765 * z**3 + 17955 * z) / 368640,
    ] -%}
    ({{ mirror_judge.as_sql_double(z) }} + case when {{ 'true' if is_always_t else mirror_judge.has_few_prompts(prompts) }} then 0
        {%- for term in terms %} + {{ mirror_judge.as_sql_double(term) }} / power(greatest(1, {{ prompts }} - 1), {{ loop.index }}){% endfor %} else 0 end)
{%- endmacro %}


{# Below this many effective prompts a result names no winner, and a check fails no judge. #}
{% macro min_prompts() %}
    {{ return(30) }}
{% endmacro %}


{# A run takes no earlier look, and a new contract with fewer pairs replaces no other. #}
{% macro settled_pairs() %}
    {{ return(mirror_judge.setting('judge_min_pairs') | int if var('judge_min_pairs', none) is not none else 200) }}
{% endmacro %}


{% macro has_few_prompts(prompts) -%}
    ({{ prompts }} + 1e-9 < {{ mirror_judge.min_prompts() }})
{%- endmacro %}


{# Whether one count of discordant items exceeds the other beyond chance. Unless `is_directed`, either may be the larger. #}
{% macro outnumbers(one, other, is_directed) -%}
    (({{ one }} > {{ other }} or not {{ is_directed }}) and {{ mirror_judge.mcnemar_p_value(one, other) }} < 0.01e0)
{%- endmacro %}


{#
    The test that flips the sign of each prompt's `gain`, in its normal approximation. It gives the weighted `mean` and `z`.
    Where a prompt is one item with trials, `variance` is what its gain would have if the trials were dealt anew (Cochran, Mantel and
    Haenszel). Items that moved the other way by more than that show churn, and as much again is allowed for.
#}
{% macro sign_flips(relation, group_by, variance='null') %}
    {%- set keys = group_by | join(', ') %}
    with
    flip_prompts as (
        select
            {{ keys }}, sum(weight) as size, round(sum(weight * gain), 12) as total,
            coalesce(case when count(*) = 1 then max(weight * weight * {{ variance }}) end, power(sum(weight * gain), 2)) as spread
        from {{ relation }}
        where gain is not null
        group by {{ keys }}, prompt_id
    )

    select
        {{ keys }},
        sum(total) / nullif(sum(size), 0) as mean,
        case when sum(spread) > 1e-12 then sum(total) / sqrt(
            sum(spread) + greatest(0, sum(total * total - spread) - sign(sum(total)) * sum(sign(total) * (total * total - spread)))
        ) end as z
    from flip_prompts
    group by {{ keys }}
{% endmacro %}


{# The variance of the `gain` between two models' trials of one item, if it were chance which model had which. #}
{% macro dealt_variance(gain, candidate_variance, incumbent_variance) -%}
    ((candidate_trials * {{ candidate_variance }} + incumbent_trials * {{ incumbent_variance }})
        * (candidate_trials + incumbent_trials) / nullif(candidate_trials * incumbent_trials, 0) + power({{ gain }}, 2))
    / nullif(candidate_trials + incumbent_trials - 1, 0)
{%- endmacro %}


{# The one-sided chance of so large a loss. Where nothing says which model is the new one, a gap either way counts. #}
{% macro loss_p_value(z, is_oriented='is_oriented') -%}
    case when {{ z }} < 0 or not {{ is_oriented }} then {{ mirror_judge.normal_p_value(z) }} / 2 end
{%- endmacro %}


{# A test's share of the false alarms that one launch may have, which are twice the significance level: 10% by default. #}
{% macro alarm_budget(share) -%}
    (2 * {{ share }}e0 * {{ mirror_judge.significance_level() }})
{%- endmacro %}
