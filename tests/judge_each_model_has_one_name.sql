-- Names that differ only in letter case or Unicode form look like one model, and count as two.
-- The linter misreads the depth of a loop within a set block.
-- noqa: disable=LT02
{{ config(severity='warn') }}
{% set named = [
    ('log', 'model_a'), ('log', 'model_b'), ('log', 'judge_model_id'),
    ('pairs', 'model_a'), ('pairs', 'model_b'),
    ('score_log', 'model'), ('score_log', 'judge_model_id'),
    ('items', 'model'),
] %}

{% set failures -%}
    with uses as (
        {% for staged, column in named %}
            select
                {{ quote_text(start_of_renaming('judge_' ~ staged, column)) }} as renaming,
                '{{ 'judge' if column == 'judge_model_id' else 'model' }}' as kind,
                {{ column }} as spelling,
                count(*) as row_count
            from {{ ref('stg_judge__' ~ staged) }}
            where {{ column }} is not null
            group by {{ column }}
            {{ 'union all' if not loop.last }}
        {% endfor %}
    ),

    spellings as (
        select
            kind,
            spelling,
            first_value(spelling) over (
                partition by kind, lower({{ composed('spelling') }}) order by sum(row_count) desc, spelling asc
            ) as usual
        from uses
        group by kind, spelling
    )

    select
        'The ' || uses.kind || ' ' || spellings.usual || ' is also written ' || uses.spelling
        || ', in another letter case or Unicode form, so it counts as two. To join them, set ' || uses.renaming
        || {{ in_yaml('uses.spelling') }} || ': ' || {{ in_yaml('spellings.usual') }} || '}}}' as message
    from uses
    inner join spellings on uses.kind = spellings.kind and uses.spelling = spellings.spelling
    where uses.spelling <> spellings.usual
{% endset %}
{{ explained_test(failures) }}
