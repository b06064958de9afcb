{#
    Means with prompt-clustered intervals, all in one pass. See docs/macros.md and docs/methods.md.
    shares lie in 0..1, differences in -1..1, and shifts are continuous. totals are only added up. Each maps a name to an expression.
    A difference d from -1 to 1 goes through the formula for shares as (d + 1) / 2. A shift in continuous values uses m +- z *
    sqrt(v_prompt), which needs two prompts.
#}
{% macro mean_intervals(relation, shares={}, group_by=[], cluster_by=none, differences={}, shifts={}, weight=none, totals={}) %}
    {%- set keys = mirror_judge.leading_keys(group_by) %}
    {%- set measures = dict(shares, **shifts) %}
    {%- for name, value in differences.items() %}
        {%- do measures.update({name: '((' ~ value ~ ') + 1) / 2e0'}) %}
    {%- endfor %}
    with
    interval_values as (
        select
            {{ keys }}
            {% for name, value in measures.items() -%}
            cast({{ value }} as {{ mirror_judge.double_type() }}) as {{ name }}_value,
            {% endfor -%}
            {% for name, value in totals.items() %}{{ value }} as {{ name }}, {% endfor %}
            {{ weight or 1 }} as interval_weight,
            {{ cluster_by or 1 }} as interval_cluster
        from {{ relation }}
    ),

    interval_clusters as (
        select
            {{ keys }}
            {% for name in measures -%}
            {% if cluster_by -%}
            {{ 'sum(interval_weight + 0 * ' if weight else 'count(' }}{{ name }}_value) as {{ name }}_size,
            sum(interval_weight * {{ name }}_value) as {{ name }}_sum,
            sum(interval_weight * {{ name }}_value * {{ name }}_value) as {{ name }}_squares,
            {%- else -%}
            case when {{ name }}_value is null then 0 else interval_weight end as {{ name }}_size,
            interval_weight * {{ name }}_value as {{ name }}_sum,
            interval_weight * {{ name }}_value * {{ name }}_value as {{ name }}_squares,
            {%- endif %}
            {% endfor -%}
            {% for name in totals %}{{ 'sum(' ~ name ~ ') as ' if cluster_by }}{{ name }}, {% endfor %}
            interval_cluster
        from interval_values
        {% if cluster_by %}group by {{ keys }} interval_cluster{% endif %}
    ),

    interval_moments as (
        select
            {{ keys }}
            {% for name in totals %}sum({{ name }}) as {{ name }}, {% endfor %}
            {% for name in measures -%}
            cast(coalesce(sum({{ name }}_size), 0) as {{ mirror_judge.double_type() if weight else 'bigint' }}) as {{ name }}_n,
            count({{ name }}_sum) as {{ name }}_g,
            sum({{ name }}_sum) / nullif(sum({{ name }}_size), 0) as {{ name }}_m,
            sum({{ name }}_squares) / nullif(sum({{ name }}_size), 0) as {{ name }}_q,
            sum({{ name }}_sum * {{ name }}_sum) as {{ name }}_ss,
            sum({{ name }}_sum * {{ name }}_size) as {{ name }}_sn,
            sum({{ name }}_squares - {{ name }}_sum * {{ name }}_sum / nullif({{ name }}_size, 0)) as {{ name }}_w,
            sum(1e0 * {{ name }}_size * {{ name }}_size) as {{ name }}_nn{{ ',' if not loop.last }}
            {% endfor %}
        from interval_clusters
        {{ mirror_judge.group_by_keys(group_by) }}
    ),

    interval_variances as (
        select
            *,
            {% for name in measures -%}
            cast({{ name }}_n as {{ mirror_judge.double_type() }}) * {{ name }}_n / nullif({{ name }}_nn, 0) as {{ name }}_e,
            {{ mirror_judge.clustered_variance(name ~ '_') }} as {{ name }}_v{{ ',' if not loop.last }}
            {% endfor %}
        from interval_moments
    ),

    interval_sizes as (
        select
            *,
            {% for name in measures -%}
            {{ mirror_judge.critical_value(name ~ '_e') }} as {{ name }}_z,
            {{ mirror_judge.effective_size(name ~ '_', mirror_judge.expected_inflation(name ~ '_') if cluster_by else 1) }} as {{ name }}_k{{ ',' if not loop.last }}
            {% endfor %}
        from interval_variances
    ),

    -- A share is shrunk toward a half, as if it had one more win and one more loss.
    interval_spreads as (
        select
            *
            {%- for name in measures if name not in shifts %},
            {{ mirror_judge.shrunk_mean(name ~ '_') }} as {{ name }}_centre,
            {{ mirror_judge.shrunk_sd(name ~ '_') }} as {{ name }}_spread
            {%- endfor %}
        from interval_sizes
    ),

    interval_ends as (
        select
            *
            {%- for name in measures if name not in shifts %},
            {{ name }}_centre - {{ name }}_z * {{ name }}_spread / sqrt({{ name }}_k + 2) as {{ name }}_from,
            {{ name }}_centre + {{ name }}_z * {{ name }}_spread / sqrt({{ name }}_k + 2) as {{ name }}_to
            {%- endfor %}
        from interval_spreads
    )

    select
        {{ keys }}
        {{ mirror_judge.leading_keys(totals) }}
        {% for name in measures -%}
        {% set m, k, z = name ~ '_m', name ~ '_k', name ~ '_z' -%}
        {% if name in shifts -%}
        {{ m }} as {{ name }},
        {{ m }} - {{ z }} * sqrt({{ name }}_v) as {{ name }}_low,
        {{ m }} + {{ z }} * sqrt({{ name }}_v) as {{ name }}_high,
        sqrt({{ name }}_v) as {{ name }}_se,
        {%- else -%}
        {% set scale = ' * 2 - 1' if name in differences else '' -%}
        {{ m }}{{ scale }} as {{ name }},
        {{ mirror_judge.clip(name ~ '_from') }}{{ scale }} as {{ name }}_low,
        {{ mirror_judge.clip(name ~ '_to') }}{{ scale }} as {{ name }}_high,
        {{ name }}_spread{{ ' * 2' if scale }} as {{ name }}_sd,
        sqrt({{ name }}_v){{ ' * 2' if scale }} as {{ name }}_se,
        {%- endif %}
        {{ k }} as {{ name }}_effective_count,
        {{ name }}_g as {{ name }}_clusters,
        {{ name }}_e as {{ name }}_effective_clusters,
        {{ name }}_n as {{ name }}_count{{ ',' if not loop.last }}
        {% endfor %}
    from interval_ends
{% endmacro %}


{# The steps of the interval, over columns <p>n, <p>g, <p>m, <p>q, <p>ss, <p>sn, <p>nn, <p>w, <p>v and <p>k. #}

{% macro clustered_variance(p) -%}
    case when {{ p }}g > 1 then
        1e0 * {{ p }}g / ({{ p }}g - 1) / {{ p }}n / {{ p }}n
        * {{ mirror_judge.denoised(p ~ 'ss - 2 * ' ~ p ~ 'm * ' ~ p ~ 'sn + ' ~ p ~ 'm * ' ~ p ~ 'm * ' ~ p ~ 'nn', p ~ 'ss') }}
    end
{%- endmacro %}


{# What the correlation within prompts implies. Where a few large prompts happen to agree, their spread alone would say too little. #}
{% macro expected_inflation(p) -%}
    1 + ({{ p }}nn / {{ p }}n - 1) * greatest(0, 1 - {{ p }}w / greatest({{ p }}n - {{ p }}g, 1) / ({{ p }}q - {{ p }}m * {{ p }}m))
{%- endmacro %}


{% macro effective_size(p, least_inflation=1) -%}
    case
        when {{ p }}n = 0 then null
        when {{ p }}g = 1 or {{ p }}q - {{ p }}m * {{ p }}m < 1e-12 then least(1e0 * {{ p }}n * {{ p }}n / {{ p }}nn, {{ p }}n)
        else {{ p }}n / greatest(1e0, {{ least_inflation }}, {{ p }}v * ({{ p }}n - 1) / ({{ p }}q - {{ p }}m * {{ p }}m))
    end
{%- endmacro %}


{% macro shrunk_mean(p) -%}
    (({{ p }}m * {{ p }}k + 1) / ({{ p }}k + 2))
{%- endmacro %}


{% macro shrunk_sd(p) -%}
    sqrt(({{ p }}q * {{ p }}k + 1) / ({{ p }}k + 2) - power({{ mirror_judge.shrunk_mean(p) }}, 2))
{%- endmacro %}
