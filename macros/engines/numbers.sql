{# A relation with one column, n, that counts from 1. #}
{% macro integers(count) %}
    {{ return(adapter.dispatch('integers', 'mirror_judge')(count)) }}
{% endmacro %}

{% macro default__integers(count) %}
    {{ return('(select generated_number as n from (' ~ dbt.generate_series(count) ~ ') as series)') }}
{% endmacro %}

{% macro duckdb__integers(count) %}
    {{ return('(select range as n from range(1, ' ~ (count + 1) ~ '))') }}
{% endmacro %}

{% macro spark__integers(count) %}
    {{ return('(select id as n from range(1, ' ~ (count + 1) ~ '))') }}
{% endmacro %}


{% macro hex_to_integer(digits) %}
    {{ return(adapter.dispatch('hex_to_integer', 'mirror_judge')(digits)) }}
{% endmacro %}

{% macro default__hex_to_integer(digits) %}
    {{ return('cast(conv(' ~ digits ~ ', 16, 10) as bigint)') }}
{% endmacro %}

{% macro duckdb__hex_to_integer(digits) %}
    {{ return("cast('0x' || " ~ digits ~ ' as bigint)') }}
{% endmacro %}

{% macro postgres__hex_to_integer(digits) %}
    {{ return("cast(cast('x' || lpad(" ~ digits ~ ", 16, '0') as bit(64)) as bigint)") }}
{% endmacro %}


{# The chance of at most k heads in n fair tosses, for n up to 1,000. #}
{% macro binomial_tail(k, n) %}
    {{ return(adapter.dispatch('binomial_tail', 'mirror_judge')(k, n)) }}
{% endmacro %}

{% macro default__binomial_tail(k, n) -%}
    (reduce(filter(sequence({{ k }}, 0, -1), i -> i > 0), 1e0, (ways, i) -> 1 + ways / i * ({{ n }} - i + 1)) / power(2e0, {{ n }}))
{%- endmacro %}

{% macro duckdb__binomial_tail(k, n) -%}
    list_sum(list_transform(
        range(0, {{ k }} + 1), lambda i: exp(lgamma({{ n }} + 1) - lgamma(i + 1) - lgamma({{ n }} - i + 1) - {{ n }} * ln(2))
    ))
{%- endmacro %}

{% macro postgres__binomial_tail(k, n) -%}
    (select sum(exp(log_ways - {{ n }} * ln(2))) from (
        select sum(case when heads > 0 then ln({{ n }} - heads + 1) - ln(heads) else 0 end) over (order by heads) as log_ways
        from generate_series(0, {{ k }}) as heads
    ) as tosses)
{%- endmacro %}


{# The chance that k draws without replacement, from n things, all fall among c of them: C(c, k) / C(n, k). #}
{% macro all_drawn_from(c, n, k) %}
    {{ return(adapter.dispatch('all_drawn_from', 'mirror_judge')(c, n, k)) }}
{% endmacro %}

{% macro default__all_drawn_from(c, n, k) -%}
    case when {{ k }} between 1 and {{ n }} then reduce(sequence(0, {{ k }} - 1), 1e0, (chance, i) -> chance * greatest(0, {{ c }} - i) / ({{ n }} - i)) end
{%- endmacro %}

{% macro duckdb__all_drawn_from(c, n, k) -%}
    case when {{ k }} between 1 and {{ n }} then list_product([greatest(0, {{ c }} - i) / ({{ n }} - i) for i in range(cast({{ k }} as bigint))]) end
{%- endmacro %}


{# An aggregate: the least value, of any type that has an order. #}
{% macro smallest(value) %}
    {{ return(adapter.dispatch('smallest', 'mirror_judge')(value)) }}
{% endmacro %}

{% macro default__smallest(value) -%}
    min({{ value }})
{%- endmacro %}

{% macro postgres__smallest(value) -%}
    (array_agg({{ value }} order by {{ value }} nulls last))[1]
{%- endmacro %}


{# An aggregate: the value of the row with the greatest `key` that is not null. #}
{% macro value_at_most(value, key) %}
    {{ return(adapter.dispatch('value_at_most', 'mirror_judge')(value, key)) }}
{% endmacro %}

{% macro default__value_at_most(value, key) -%}
    max_by({{ value }}, {{ key }})
{%- endmacro %}

{% macro postgres__value_at_most(value, key) -%}
    (array_agg({{ value }} order by {{ key }} desc) filter (where {{ key }} is not null))[1]
{%- endmacro %}


{% macro rounded(number, places) %}
    {{ return(adapter.dispatch('rounded', 'mirror_judge')(number, places)) }}
{% endmacro %}

{% macro default__rounded(number, places) -%}
    round({{ number }}, {{ places }})
{%- endmacro %}

{% macro postgres__rounded(number, places) -%}
    round(cast({{ number }} as numeric), {{ places }})
{%- endmacro %}
