{#
    For each prompt of each group, 1 + (n - 1) * rho: n is its number of rows, and rho the group's correlation within prompts.
    Summed over the rows of a slice, that says how many times its variance exceeds what independent rows would have.
#}
{% macro design_effects(relation, value, group_by) %}
    {%- set keys = group_by | join(', ') %}
    with
    effect_prompts as (
        select {{ keys }}, prompt_id, 1e0 * count(*) as size, sum({{ value }}) as total, sum({{ value }} * {{ value }}) as squares
        from {{ relation }}
        group by {{ keys }}, prompt_id
    ),

    effect_means as (
        select *, sum(total) over (partition by {{ keys }}) / sum(size) over (partition by {{ keys }}) as mean from effect_prompts
    ),

    effect_groups as (
        select
            {{ keys }},
            sum(power(total - size * mean, 2)) * count(*) / nullif(count(*) - 1, 0)
                / nullif(greatest(0, sum(squares - size * mean * mean) - 1e-9), 0) as inflation,
            sum(size * size) / sum(size) as usual_size
        from effect_means
        group by {{ keys }}
    )

    select
        {{ mirror_judge.qualified('effect_prompts', group_by + ['prompt_id']) }},
        -- Where the correlation cannot be measured, a prompt counts once.
        1 + (size - 1) * coalesce({{ mirror_judge.clip('(inflation - 1) / nullif(usual_size - 1, 0)') }}, 1) as design_effect
    from effect_prompts
    inner join effect_groups on {{ mirror_judge.same_keys('effect_prompts', 'effect_groups', group_by) }}
{% endmacro %}
