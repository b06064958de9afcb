{#
    Pairs each row of a side input with the targets that it describes.
    Rows match on `id` and on each of `keys` that both have, so a null key matches any value.
    The result has the side's columns and the target's keys as matched_<key>, with is_matched.
    A side row, which `row_key` identifies, comes once if it matches nothing.

    A join on "equal or null" is quadratic where ids repeat across experiments. So each side is
    crossed with the other's few patterns of present keys, which makes it an equi-join.
#}
{% macro match_side_rows(side, targets, id, keys, row_key) %}
    {%- set pattern -%}
        {% for key in keys %}case when {{ key }} is null then 0 else {{ 2 ** loop.index0 }} end{{ ' + ' if not loop.last }}{% endfor %}
    {%- endset %}
    with
    side_rows as (select *, {{ pattern }} as own_keys from {{ side }}),
    target_rows as (select *, {{ pattern }} as own_keys from {{ targets }}),
    {% for name, other in [('side', 'target'), ('target', 'side')] %}
    masked_{{ name }} as (
        select
            {{ name }}_rows.*,
            {% for key in keys -%}
            case when (other.other_keys & {{ 2 ** loop.index0 }}) = 0 then '' else coalesce({{ key }}, '') end as shared_{{ key }},
            {% endfor -%}
            other.other_keys
        from {{ name }}_rows
        left join (select distinct own_keys as other_keys from {{ other }}_rows) as other on true
    ){{ ',' if loop.first }}
    {% endfor %}
    select
        masked_side.*,
        {% for key in keys -%}
        masked_target.{{ key }} as matched_{{ key }},
        {% endfor -%}
        masked_target.{{ id }} is not null as is_matched
    from masked_side
    left join masked_target
        on
            masked_side.{{ id }} = masked_target.{{ id }}
            {% for key in keys -%}
            and masked_side.shared_{{ key }} = masked_target.shared_{{ key }}
            {% endfor -%}
            and masked_side.own_keys = masked_target.other_keys
            and masked_side.other_keys = masked_target.own_keys
    qualify is_matched or row_number() over (
        partition by {{ mirror_judge.qualified('masked_side', row_key) }} order by masked_target.{{ id }} nulls last
    ) = 1
{% endmacro %}


{# Over the result of match_side_rows: whether one side row fits targets that differ in their models. #}
{% macro fits_several_model_pairs(side_row, models=['model_a', 'model_b']) -%}
    coalesce({% for model in models -%}
        min(matched_{{ model }}) over (partition by {{ side_row }}) <> max(matched_{{ model }}) over (partition by {{ side_row }})
        {{- ' or ' if not loop.last }}
    {%- endfor %}, false)
{%- endmacro %}
