-- The alerts that are about the judge and the log, not about a figure that fell.
{{ config(meta={'empty_without': ['int_judge__series']}) }}

with series as (
    select * from {{ ref('int_judge__series') }}
    where day_count >= 3
),

-- After 28 days, no test looks back across a change.
changes as (
    select
        changes.*,
        case when series.last_day >= changes.day + 28 then changes.day + 28 end as closed_on
    from {{ ref('int_judge__judge_changes') }} as changes
    inner join series on changes.series_id = series.series_id
    where series.day_count >= 8
),

audits as (
    select
        sources.series_id,
        {{ qualified('audit', ['contract_id', 'check_name', 'measure', 'status', 'is_mitigated', 'effect', 'effect_limit']) }}
    from {{ ref('int_judge__series_sources') }} as sources
    inner join {{ ref('int_judge__audit_checks') }} as audit
        on {{ same_keys('sources', 'audit', calibration_keys()) }} and (sources.task = 'pointwise' or sources.source_id = audit.subject_id)
    where audit.check_name = 'drift' and audit.status = 'fail' and not audit.is_mitigated
    qualify row_number() over (partition by sources.series_id, audit.contract_id order by sources.source_id) = 1
),

calibrations as (
    select
        series.series_id,
        cast(contracts.last_calibrated_at as date) as calibrated_on,
        cast({{ check_limit("'contract'", 'contracts.rubric_version') }} as int) as most_days
    from series
    inner join {{ ref('judge_contracts') }} as contracts on series.contract_id = contracts.contract_id
    where series.day_count >= 8
)

select
    series_id,
    'no_data' as kind,
    overdue_on as opened_on,
    cast(null as date) as closed_on,
    cast(null as double) as figure_before,
    cast(null as double) as figure_after,
    'Nothing has been scored since ' || cast(last_day as string) || '.' as message,
    'Check the job that scores the traffic, and the path of its log. If the series has ended, accept this alert.' as remedy
from series
where overdue_on <= {{ today() }}

union all

select
    series_id,
    'judge_changed' as kind,
    day as opened_on,
    closed_on,
    {{ nulls(['figure_before', 'figure_after']) }},
    if(is_behind_the_name, 'Behind one name, the judge', 'The judge') || ' changed from ' || judge_before || ' to ' || judge_after || '. '
    || if(anchors >= {{ min_prompts() }}, 'The two hardly agree', 'They share too few cases for a bridge')
    || ', so a fall across the change could go unseen.' as message,
    case
        when is_behind_the_name then 'Name a fixed version of the judge, and run it with --anchors 200. Then accept this alert.'
        when anchors >= {{ min_prompts() }} then 'Label cases from before and after the change, or go back to the earlier judge.'
        else 'Have the new judge score 200 old cases, with --anchors 200.'
    end as remedy
from changes
where not is_bridged

union all

select
    changes.series_id,
    'judge_drift' as kind,
    changes.day as opened_on,
    changes.closed_on,
    bridges.mean_before as figure_before,
    bridges.mean_after as figure_after,
    'On the same ' || {{ counted('changes.anchors', 'case') }} || ', ' || changes.judge_before || ' gave '
    || {{ plain_number('bridges.mean_before') }} || ' and ' || changes.judge_after || ' gives ' || {{ plain_number('bridges.mean_after') }}
    || case audits.measure
        when 'kappa_drop' then ', and agrees less with people' when 'verdict_change' then ', with many other verdicts' else ''
    end
    || '. The series is bridged, but pass marks and minimums have another meaning now.' as message,
    'Read judge_drift, and label new cases to check the judge against people. If you can live with the change, accept this alert.' as remedy
from changes
inner join audits on {{ same_keys('changes', 'audits', ['series_id', 'contract_id']) }}
inner join {{ ref('int_judge__bridges') }} as bridges on {{ same_keys('changes', 'bridges', ['series_id', 'contract_id']) }}
where changes.is_bridged

union all

select
    series.series_id,
    'calibration_overdue' as kind,
    calibrations.calibrated_on + calibrations.most_days + 1 as opened_on,
    {{ nulls(['closed_on', 'figure_before', 'figure_after']) }},
    'The judge was last checked against people on ' || cast(calibrations.calibrated_on as string) || ', over '
    || {{ counted('calibrations.most_days', 'day') }} || ' before its latest scores.' as message,
    'Label the cases in judge_label_queue, as mirror-judge label shows them.' as remedy
from series
inner join calibrations on series.series_id = calibrations.series_id
where series.last_day > calibrations.calibrated_on + calibrations.most_days
