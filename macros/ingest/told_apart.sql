{# Readers keep a name or an id as it is, unless it would merge rows that the file tells apart. #}

{# A name, followed by its run's wherever the rows of a group differ in their settings. Runs with equal settings share a name. #}
{% macro named_apart(name, settings, group) -%}
    {{ name }} || if(
        min({{ settings }}) over (partition by {{ group }}) = max({{ settings }}) over (partition by {{ group }}),
        '', ' @ ' || min(run_name) over (partition by {{ group }}, {{ settings }})
    )
{%- endmacro %}


{# A query's rows, with item_variant worked into each item_id that has several variants in any one file. #}
{% macro items_apart(query) %}
    select * exclude (item_variant, has_variants, is_split) replace (
        if(is_split, md5(item_id || item_variant), item_id) as item_id,
        coalesce(prompt_id, if(is_split, md5(item_id || item_variant), null)) as prompt_id
    )
    from (
        select *, bool_or(has_variants) over (partition by item_id) as is_split
        from (
            select *, min(item_variant) over item <> max(item_variant) over item as has_variants
            from ({{ query }})
            window item as (partition by filename, model, criterion, item_id)
        )
    )
{% endmacro %}
