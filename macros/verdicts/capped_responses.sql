{#
    The rows of `relation` that a cap on length seems to have cut off: they have their group's greatest length, of 100 or more,
    and so do 5% to 90% of the group.
#}
{% macro capped_responses(relation, length, group_by, condition) %}
    select * from (
        select responses.*, peaks.size as group_size, count(*) over (partition by {{ mirror_judge.qualified('responses', group_by) }}) as at_peak
        from {{ relation }} as responses
        inner join (
            select {{ group_by | join(', ') }}, max({{ length }}) as peak, count({{ length }}) as size
            from {{ relation }}
            where {{ condition }}
            group by {{ group_by | join(', ') }}
        ) as peaks on {{ mirror_judge.same_keys('responses', 'peaks', group_by) }} and responses.{{ length }} = peaks.peak
        where peaks.peak >= 100 and {{ condition }}
    ) as longest
    where at_peak >= greatest(5, 0.05e0 * group_size) and at_peak <= 0.9e0 * group_size
{% endmacro %}
