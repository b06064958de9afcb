{{ config(severity='warn', enabled=not setting('judge_core_only')) }}

{% set failures %}
    select
        experiment_id,
        'The labels of ' || {{ comparison_label('doubts') }} || case doubt
            when 'not_random' then ' are no random sample: the judge scored those pairs unlike the rest. Label from judge_label_queue,'
                || ' or mark them is_targeted.'
            when 'never_contradicts' then ' never contradict the judge, on ' || {{ counted('count(*)', 'pair') }}
                || '. Check that the raters did not see its verdicts.'
            else ' by ' || coalesce('the rater ' || rater_id, 'an unnamed rater') || ' give one answer nearly every time. Check that work.'
        end || ' Until then they can count against a launch, but not for it.' as message
    from {{ ref('int_judge__label_doubts') }} as doubts
    group by {{ comparison_keys() | join(', ') }}, doubt, rater_id
{% endset %}
{{ explained_test(failures) }}
