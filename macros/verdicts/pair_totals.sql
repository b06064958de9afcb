{#
    Aggregates each pair's calls. `totals` maps a function to the names and values that it is applied to, and `keys` are a pair's.
    Two calls are joined, which takes a third of the time and memory of a grouping. Only the `irregular` pairs are grouped.
#}
{% macro pair_totals(calls, irregular, keys, totals) %}
    {%- set of_two = {
        'count': 'cast(%(a)s is not null as bigint) + cast(%(b)s is not null as bigint)',
        'sum': 'coalesce(%(a)s + %(b)s, %(a)s, %(b)s)',
        'avg': 'coalesce((%(a)s + %(b)s) / 2, %(a)s, %(b)s)',
        'max': 'greatest(%(a)s, %(b)s)',
        'bit_or': 'coalesce(%(a)s | %(b)s, %(a)s, %(b)s)',
    } %}
    {%- set values %}
        select {{ keys | join(', ') }}
            {%- for named in totals.values() %}{% for name, value in named.items() %},
            {{ value }} as total_{{ name }}{% endfor %}{% endfor %}
        from {{ calls }} as calls
        left join {{ irregular }} as irregular on irregular.pair_hash = {{ mirror_judge.pair_hash('calls') }}
    {%- endset %}
    select
        {% for key in keys %}coalesce(ab.{{ key }}, ba.{{ key }}) as {{ key }}{{ ', ' if not loop.last }}{% endfor %}
        {%- for function, named in totals.items() %}{% for name in named %},
        {{ of_two[function] % {'a': 'ab.total_' ~ name, 'b': 'ba.total_' ~ name} }} as {{ name }}{% endfor %}{% endfor %}
    from ({{ values }} where irregular.pair_hash is null and presentation_order is distinct from 'BA') as ab
    full join ({{ values }} where irregular.pair_hash is null and presentation_order = 'BA') as ba
        on ab.comparison_key = ba.comparison_key and ab.pair_id = ba.pair_id

    union all

    select
        {{ keys | join(', ') }}
        {%- for function, named in totals.items() %}{% for name in named %},
        {{ function }}(total_{{ name }}) as {{ name }}{% endfor %}{% endfor %}
    from ({{ values }} where irregular.pair_hash is not null) as repeats
    group by {{ keys | join(', ') }}
{% endmacro %}


{% macro pair_hash(calls) %}
    {{ return(mirror_judge.row_hash([calls ~ '.comparison_key', calls ~ '.pair_id'])) }}
{% endmacro %}
