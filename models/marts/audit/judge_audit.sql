with remedies as (
    select * from {{ ref('int_judge__bias_remedies') }}
    union all
    select * from {{ ref('int_judge__trust_remedies') }}
),

worded as (
    select
        checks.*,
        case checks.measure
            when 'position' then 'The order decides ' || {{ percent('effect') }} || ' of the pairs'
            when 'judge_health' then 'The error rate is ' || {{ percent('effect') }}
            when 'verdict_change' then {{ percent('effect') }} || ' of the verdicts changed'
            when 'contract' then 'Days from the last labels to the last use: ' || {{ whole_number('round(effect)') }}
            when 'human_agreement' then 'Kappa is ' || {{ two_places('effect') }}
            when 'kappa_drop' then 'The change of kappa is ' || {{ two_places('effect') }}
            when 'drift' then 'The mean shift is ' || {{ two_places('effect') }}
            when 'verbosity' then 'The lean toward length is ' || {{ two_places('effect') }}
            when 'format' then 'The lean toward a format is ' || {{ two_places('effect') }}
            else 'The lean toward its own family is ' || {{ two_places('effect') }}
        end as figure,
        case
            when checks.measure in ('position', 'judge_health', 'verdict_change') then {{ percent('effect_limit') }}
            when checks.measure = 'contract' then {{ whole_number('effect_limit') }}
            else {{ two_places('effect_limit') }}
        end as limit_text,
        case
            when checks.status <> 'too_few' then remedies.remedy
            when checks.observations >= 30 then 'It rests on a few prompts: judge at least 30, of like size.'
            else 'It rests on ' || {{ counted('observations', 'observation') }} || ': add more, to at least 30.'
        end as remedy
    from {{ ref('int_judge__audit_checks') }} as checks
    inner join remedies on {{ same_keys('checks', 'remedies', ['subject_id', 'check_name']) }}
)

select
    {{ comparison_columns('worded') }},
    task,
    check_name,
    {{ estimate_columns('worded', 'effect') }},
    effect_limit,
    observations,
    status,
    is_mitigated,
    source_experiment_id,
    concat_ws(' ', 'On ' || nullif(criterion, 'default') || ':', figure || ' (limit ' || limit_text || ').', remedy) as advice,
    measure
from worded
