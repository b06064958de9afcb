-- Every line of daily figures that is tested. Lower is worse in each, and one with a `level` is held to that, not to its past.
{{ config(meta={'empty_without': ['int_judge__series_sources']}) }}
{% set days = ref('int_judge__series_days') %}

with series as (
    select
        series_id,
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

large_segments as (
    select
        days.*,
        counted.segment_count
    from {{ ref('int_judge__segment_days') }} as days
    inner join segments as counted on {{ same_keys('days', 'counted', ['series_id', 'segment_by', 'segment']) }}
)

{# The lines beside the score share a fifth of its false alarms each, and the segments one fifth between them. #}
{% for line in [
    {'measure': 'score', 'from': days, 'era': 'era', 'mean': 'intercept + slope * mean', 'variance': 'slope * slope * variance',
        'bridge': 'bridge_variance', 'looks': 1},
    {'measure': 'unbridged', 'from': days, 'mean': 'mean', 'variance': 'variance', 'looks': 1,
        'if': 'days.series_id in (select changes.series_id from ' ~ ref('int_judge__judge_changes') ~ ' as changes)'},
    {'measure': 'segment', 'from': 'large_segments', 'era': 'era', 'mean': 'mean', 'variance': 'variance', 'bridge': 'bridge_variance',
        'looks': '5 * segment_count'},
    {'measure': 'people', 'from': ref('int_judge__label_days'), 'cases': 'labels', 'mean': 'corrected_mean',
        'variance': 'corrected_variance'},
    {'measure': 'agreement', 'from': ref('int_judge__label_days'), 'cases': 'labels', 'mean': 'agreement', 'margin': 'agreement_margin'},
    {'measure': 'floor', 'from': days, 'mean': '(1 - floored / cases)', 'margin': '0.02e0',
        'if': 'days.series_id in (select failing.series_id from ' ~ days ~ ' as failing where failing.floored > 0)'},
    {'measure': 'errors', 'from': 'call_days', 'cases': 'cases', 'mean': 'answered', 'level': '1 - most_errors'},
    {'measure': 'min_score', 'from': days, 'mean': 'mean', 'variance': 'variance', 'level': 'min_score', 'if': 'min_score is not null'},
    {'measure': 'min_pass_rate', 'from': days, 'mean': '(passed / cases)', 'level': 'min_pass_rate', 'if': 'min_pass_rate is not null'},
] %}
    {# Without a variance, the mean is a share. #}
    select
        days.series_id,
        '{{ line.measure }}' as measure,
        days.day,
        {% for name in ['segment_by', 'segment'] %}
            {{ name if line.measure == 'segment' else "''" }} as {{ name }},
        {% endfor %}
        {{ line.get('era', "''") }} as era,
        cast({{ line.get('cases', 'cases') }} as bigint) as cases,
        1e0 * {{ line.get('cases', 'size') }} as size,
        {{ line.mean }} as mean,
        {{ line.get('variance', line.mean ~ ' * (1 - ' ~ line.mean ~ ')') }} as variance,
        {{ line.get('bridge', '0e0') }} as bridge_variance,
        {{ line.get('level', 'cast(null as double)') }} as level,
        {{ '0e0' if 'level' in line else line.get('margin', 'margin') }} as margin,
        1e0 * {{ line.get('looks', 5) }} as looks
    from {{ line['from'] }} as days
    inner join series on days.series_id = series.series_id
    where {{ line.get('if', 'true') }}
    {{ 'union all' if not loop.last }}
{% endfor %}
