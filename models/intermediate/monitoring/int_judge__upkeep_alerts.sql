-- The alerts that are about the judge and the log, not about a figure that fell.
{{ config(meta={'empty_without': ['int_judge__series']}) }}

with series as (
    select * from {{ ref('int_judge__series') }}
    where day_count >= 3
),

-- With no clock, the series that ran beside one tell the time. A short run is a one-off, and so is a whole experiment of under 28 days.
-- A day long after is a wrong time, or other work.
left_behind as (
    select distinct series.series_id
    from series
    inner join series as others on series.last_day >= others.first_day and series.overdue_on <= others.last_day
    inner join {{ ref('int_judge__series_days') }} as days
        on others.series_id = days.series_id and days.day between series.overdue_on and series.overdue_on + 28
    where series.day_count >= if(series.experiment_id = others.experiment_id, 8, 28)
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
    'alert.no_data' as message_codes,
    'alert.check_job' as remedy_code,
    {{ named(day='cast(last_day as string)') }} as arguments
from series
where coalesce(overdue_on <= {{ today() }}, series_id in (select left_behind.series_id from left_behind))

union all

select
    series_id,
    'judge_changed' as kind,
    day as opened_on,
    closed_on,
    {{ nulls(['figure_before', 'figure_after']) }},
    if(is_behind_the_name, 'alert.hidden_change ', 'alert.judge_changed ')
    || if(anchors >= {{ min_prompts() }}, 'alert.hardly_agree', 'alert.no_bridge') as message_codes,
    case when is_behind_the_name then 'alert.pin' when anchors >= {{ min_prompts() }} then 'alert.label_both' else 'alert.anchor' end
        as remedy_code,
    {{ named(before='judge_before', after='judge_after') }} as arguments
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
    case audits.measure
        when 'kappa_drop' then 'alert.agrees_less' when 'verdict_change' then 'alert.other_verdicts' else 'alert.shifted'
    end || ' alert.bridged' as message_codes,
    'alert.read_drift' as remedy_code,
    {{ named(
        cases=counted('changes.anchors', 'case'), before='changes.judge_before', after='changes.judge_after',
        mean_before=plain_number('bridges.mean_before'), mean_after=plain_number('bridges.mean_after')
    ) }} as arguments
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
    'alert.overdue' as message_codes,
    'alert.label' as remedy_code,
    {{ named(day='cast(calibrations.calibrated_on as string)', days=counted('calibrations.most_days', 'day')) }} as arguments
from series
inner join calibrations on series.series_id = calibrations.series_id
where series.last_day > calibrations.calibrated_on + calibrations.most_days
