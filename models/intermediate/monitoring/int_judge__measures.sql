-- Every line of daily figures that is tested. Lower is worse in each, and one with a `level` is held to that, not to its past.
{{ config(meta={'empty_without': ['int_judge__series_sources']}) }}

-- How far people's labels lie from the judge on each day. A label cannot speak for a case that is scored again and again.
with labeled as (
    select
        {{ qualified('sources', ['series_id', 'contract_id', 'model', 'task', 'criterion']) }},
        {{ qualified('cases', ['day', 'score']) }},
        labels.human_verdict,
        if(sources.is_candidate_b, 1, -1) * (labels.human_score - cases.score) as gap
    from {{ ref('int_judge__case_labels') }} as labels
    inner join {{ ref('int_judge__series_sources') }} as sources on {{ same_keys('labels', 'sources', matchup_keys() + ['task']) }}
    inner join {{ ref('int_judge__judged_days') }} as cases on sources.source_id = cases.source_id and labels.case_id = cases.case_id
    left join {{ ref('int_judge__case_scores') }} as tuned
        on tuned.is_tuned_on and {{ same_keys('labels', 'tuned', case_keys()) }} and sources.contract_id = tuned.contract_id
    where not labels.is_targeted and not cases.is_floored and tuned.case_id is null
    qualify count(*) over (partition by cases.source_id, cases.case_id) = 1
),

label_days as (
    select
        days.series_id,
        days.day,
        count(*) as labels,
        avg(if({{ verdict_of('labeled.score', 'labeled') }} = labeled.human_verdict, 1e0, 0e0)) as agreement,
        days.mean + (1 - days.floored / days.cases) * avg(labeled.gap) as corrected_mean,
        var_pop(labeled.gap) + days.variance * count(*) / days.size as corrected_variance
    from labeled
    inner join {{ ref('int_judge__series_days') }} as days
        on {{ same_keys('labeled', 'days', ['series_id', 'day', 'contract_id', 'model']) }}
    group by {{ qualified('days', ['series_id', 'day', 'mean', 'variance', 'size', 'cases', 'floored']) }}
),

series as (
    select
        series_id as own_id,
        if(
            task = 'pairwise', {{ number_setting('judge_equivalence_margin') }},
            coalesce({{ criterion_setting('margin') }}, {{ number_setting('judge_score_margin') }})
        ) as margin,
        case task when 'pointwise' then {{ criterion_setting('min_score') }} end as min_score,
        case task when 'pointwise' then {{ criterion_setting('min_pass_rate') }} end as min_pass_rate,
        max({{ check_limit("'judge_health'", 'rubric_version') }}) as most_errors,
        max({{ check_limit("'kappa_drop'", 'rubric_version') }}) as agreement_margin
    from {{ ref('int_judge__series_sources') }}
    group by series_id, task, criterion
),

call_days as (
    select
        sources.series_id,
        calls.day,
        sum(calls.calls) as cases,
        1 - sum(calls.errors) / sum(calls.calls) as answered
    from {{ ref('int_judge__call_days') }} as calls
    inner join {{ ref('int_judge__series_sources') }} as sources on calls.source_id = sources.source_id
    where calls.day is not null and (calls.day > {{ today() }} + 1) is not true
    group by sources.series_id, calls.day
),

shares as (
    select
        series_id,
        segment_by,
        segment,
        sum(cases) / sum(sum(cases)) over (partition by series_id, segment_by) as share
    from {{ ref('int_judge__segment_days') }}
    group by series_id, segment_by, segment
),

segments as (
    select
        *,
        count(*) over (partition by series_id) as segment_count
    from shares
    where share between 0.05e0 and 0.95e0 and segment <> ''
),

scores as (
    select
        *,
        max(floored) over (partition by series_id) > 0 as has_floors,
        series_id in (select changes.series_id from {{ ref('int_judge__judge_changes') }} as changes) as has_changes
    from {{ ref('int_judge__series_days') }}
),

lines as (
    select
        series_id,
        day,
        measure,
        '' as segment_by,
        '' as segment,
        if(measure = 'score', era, '') as era,
        cases,
        size,
        case measure
            when 'score' then intercept + slope * mean
            when 'floor' then 1 - floored / cases
            when 'min_pass_rate' then passed / cases
            else mean
        end as mean,
        case when measure = 'score' then slope * slope * variance when measure in ('unbridged', 'min_score') then variance end as variance,
        if(measure = 'score', bridge_variance, 0e0) as bridge_variance,
        -- The lines beside the score share a fifth of its false alarms each, and the segments one fifth between them.
        if(measure in ('score', 'unbridged'), 1, 5) as looks
    from scores
    cross join (values ('score'), ('unbridged'), ('floor'), ('min_score'), ('min_pass_rate')) as names (measure)
    where (has_changes or measure <> 'unbridged') and (has_floors or measure <> 'floor')
    union all
    select
        days.series_id,
        days.day,
        'segment' as measure,
        {{ qualified('days', ['segment_by', 'segment', 'era', 'cases', 'size', 'mean', 'variance', 'bridge_variance']) }},
        5 * segments.segment_count as looks
    from {{ ref('int_judge__segment_days') }} as days
    inner join segments on {{ same_keys('days', 'segments', ['series_id', 'segment_by', 'segment']) }}
    union all
    select
        series_id,
        day,
        measure,
        {{ nulls(['segment_by', 'segment', 'era']) }},
        labels as cases,
        labels as size,
        if(measure = 'people', corrected_mean, agreement) as mean,
        case measure when 'people' then corrected_variance end as variance,
        0e0 as bridge_variance,
        5 as looks
    from label_days
    cross join (values ('people'), ('agreement')) as names (measure)
    union all
    select
        series_id,
        day,
        'errors' as measure,
        {{ nulls(['segment_by', 'segment', 'era']) }},
        cases,
        cases as size,
        answered as mean,
        null as variance,
        0e0 as bridge_variance,
        5 as looks
    from call_days
    union all
    -- Each source by itself raises no alert, and gives has_changed.
    select
        sources.series_id,
        days.day,
        'source' as measure,
        '' as segment_by,
        days.source_id as segment,
        '' as era,
        days.day_count as cases,
        days.day_prompts as size,
        days.day_mean as mean,
        days.day_variance as variance,
        0e0 as bridge_variance,
        1 as looks
    from {{ ref('int_judge__daily_means') }} as days
    inner join {{ ref('int_judge__series_sources') }} as sources on days.source_id = sources.source_id
),

held as (
    select
        *,
        case measure when 'errors' then 1 - most_errors when 'min_score' then min_score when 'min_pass_rate' then min_pass_rate end as level
    from lines
    inner join series on lines.series_id = series.own_id
)

select
    {{ qualified('held', ['series_id', 'measure', 'day', 'mean', 'bridge_variance', 'level', 'looks']) }},
    coalesce(segment_by, '') as segment_by,
    coalesce(segment, '') as segment,
    coalesce(era, '') as era,
    cast(cases as bigint) as cases,
    1e0 * size as size,
    -- A line without a variance is a share.
    coalesce(variance, mean * (1 - mean)) as variance,
    case when level is not null then 0e0 when measure = 'floor' then 0.02e0 when measure = 'agreement' then agreement_margin else margin end
        as margin
from held
where level is not null or measure not in ('min_score', 'min_pass_rate')
