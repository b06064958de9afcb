{#
    Each label of a task, once for every pair or item that it describes.
    `targets` has unit_id and `keys`, which are null where the log did not name them.
#}
{% macro matched_labels(task, targets, keys, models) %}
    {%- set label = 'unit_id, label_number' %}
    {%- set target %}unit_id, is_matched, is_ambiguous{% for key in keys %}, matched_{{ key }}{% endfor %}{% endset %}
    {%- set rating = target ~ ', rater_id, criterion' %}
    with
    task_labels as (
        select *, row_number() over (
            partition by unit_id
            order by experiment_id, model_a, model_b, model, criterion, rater_id, human_score, labeled_at desc, unreadable, example_value
        ) as label_number
        from {{ ref('mirror_judge', 'stg_judge__labels') }}
        where task = '{{ task }}' and rejection is null
    ),

    label_fits as (
        select *, {{ mirror_judge.fits_several_model_pairs(label, models) }} as is_ambiguous
        from ({{ mirror_judge.match_side_rows('task_labels', targets, 'unit_id', keys, ['unit_id', 'label_number']) }}) as label_matches
    ),

    label_statuses as (
        select
            *,
            case
                when not is_matched then 'unmatched'
                when is_ambiguous then 'ambiguous'
                {% for key in keys -%}
                when min({{ key }}) over (partition by {{ target }}) <> max({{ key }}) over (partition by {{ target }}) then 'conflict'
                {% endfor -%}
                when rater_id is null then 'used'
                when min(human_score) over (partition by {{ rating }}) <> max(human_score) over (partition by {{ rating }}) then 'conflict'
                when label_number > min(label_number) over (partition by {{ rating }}) then 'duplicate'
                else 'used'
            end as match_status
        from label_fits
    )

    select
        task,
        coalesce(matched_experiment_id, 'default') as experiment_id,
        {% if task == 'pairwise' -%}
        'default' as criterion, coalesce(matched_model_a, 'unknown') as model_a, coalesce(matched_model_b, 'unknown') as model_b,
        {%- else -%}
        coalesce(matched_criterion, 'default') as criterion, coalesce(matched_model, 'unknown') as model_a, '' as model_b,
        {%- endif %}
        {{ label }}, rater_id, human_score, labeled_at, example_value,
        label_statuses.experiment_id is null as serves_every_experiment,
        match_status as status,
        case match_status
            when 'used' then unreadable
            when 'unmatched' then 'no judged {{ 'pair' if task == 'pairwise' else 'item' }} has this id and these keys'
            when 'ambiguous' then 'the id fits more than one model or pair of models: add {{ models | join(' and ') }}'
            when 'conflict' then 'one rater gave two labels, or the labels name keys that the log lacks'
            when 'duplicate' then 'the rater gave this label already'
        end as reason
    from label_statuses
{% endmacro %}
