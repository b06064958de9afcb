{#
    Pairs each row of a side input with the targets that it describes.
    Rows match on `ids` and on each of `keys` that both have, so a null key matches any value.
    The result has the side's columns and the target's keys as matched_<key>, with is_matched, and is_ambiguous
    where the targets differ in model_a or model_b. A side row, which `ids` and `number` identify, comes once if it matches nothing.

    A join on "equal or null" is quadratic where ids repeat across experiments. So each side is
    crossed with the other's few patterns of present keys, which makes it an equi-join.
#}
{% macro match_side_rows(side, targets, ids, keys, number) %}
    {%- set side_row = 'partition by ' ~ mirror_judge.qualified('masked_side', ids + [number]) %}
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
    ),
    {% endfor %}
    side_matches as (
        select
            masked_side.*,
            {% for key in keys -%}
            masked_target.{{ key }} as matched_{{ key }},
            {% endfor -%}
            masked_target.own_keys is not null as is_matched,
            coalesce({% for model in ['masked_target.model_a', 'masked_target.model_b'] -%}
                min({{ model }}) over ({{ side_row }}) <> max({{ model }}) over ({{ side_row }}){{ ' or ' if loop.first }}
            {%- endfor %}, false) as is_ambiguous,
            row_number() over ({{ side_row }} order by masked_target.own_keys nulls last) as match_number
        from masked_side
        left join masked_target
            on
                {{ mirror_judge.same_keys('masked_side', 'masked_target', ids) }}
                {% for key in keys -%}
                and masked_side.shared_{{ key }} = masked_target.shared_{{ key }}
                {% endfor -%}
                and masked_side.own_keys = masked_target.other_keys
                and masked_side.other_keys = masked_target.own_keys
    )
    select * from side_matches where is_matched or match_number = 1
{% endmacro %}
