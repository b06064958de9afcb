-- Each criterion's scale, and whether its scores fit it. The row '' serves labels without a criterion, if all have one scale.
{% set default_range = setting('judge_score_range') %}

with declared as (
    select
        criterion,
        lower_is_better,
        weight,
        score_word is not null as is_word,
        score_word = 'grade' as is_grade,
        -- Our runner, which alone logs a text_hash, tells its judge which end is best.
        given_score is not null and text_hash is null and not coalesce({{ is_grade_word('score_word') }}, false) as needs_direction,
        case when pass_threshold is null then reported_pass end as has_passed,
        -- A score that names its own scale says nothing of the criterion's.
        case when score_word is null and given_score <> -1 and own_low is null then given_score end as number,
        own_low,
        {{ criterion_setting('low') }} is not null as has_own_range,
        cast(coalesce({{ criterion_setting('low') }}, {{ as_sql_double(default_range[0]) }}) as {{ double_type() }}) as low,
        cast(coalesce({{ criterion_setting('high') }}, {{ as_sql_double(default_range[1]) }}) as {{ double_type() }}) as high,
        error_cause is null and (reads_as_error and given_score = 0) is not true as is_sound
    from {{ ref('stg_judge__score_log') }}
    where skip_reason is null
),

sound as (
    select
        *,
        case when is_sound then number end as score
    from declared
),

seen as (
    select
        criterion,
        low,
        high,
        -- The tool's own passes show a direction if they lie to one side of its failures, or nearly all in the upper half.
        coalesce(nullif(max(weight) < 0, false), {{ criterion_setting('lower_is_better') }}, bool_or(lower_is_better), case
            when max(case when has_passed then score end) < min(case when not has_passed then score end) then true
            when min(case when has_passed then score end) > max(case when not has_passed then score end) then false
            when bool_or(has_passed) and avg(cast(has_passed = (2 * score >= low + high) as int)) >= 0.9e0 then false
        end) as direction,
        bool_or(needs_direction) as needs_direction,
        coalesce(min(weight) > 0, false) as has_points,
        -- Words, or zeros and ones where a zero cannot be a score, are fail and pass.
        not has_own_range and count(case when score not in (0, 1) then 1 end) = 0
        and coalesce((min(score) < low or bool_or(is_word)) and (max(score) = 1 or bool_or(is_word)), false) as is_binary,
        -- A few zeros among ones may also be failed calls among lowest scores.
        coalesce(low = 1 and avg(score) > 0.9e0 and not bool_or(is_word), false) as has_few_zeros,
        not has_own_range and low = 1 and min(score) = 1 and max(score) = 1 and count(score) >= 10 as is_all_ones,
        count(own_low) = 0 and count(case when score <> round(score) then 1 end) = 0 as is_whole,
        case when bool_or(is_grade) then {{ grade_count('criterion') }} end as grade_count,
        avg(case when score between low and high then 0e0 when score is not null then 1e0 end) as share_outside,
        count(distinct case when score not between low and high then score end) as values_outside
    from sound
    group by criterion, has_own_range, low, high
),

scales as (
    select
        criterion,
        case when is_binary then 0e0 else low end as low,
        case when is_binary then 1e0 else high end as high,
        coalesce(direction, false) as lower_is_better,
        direction is null and needs_direction and not has_points as is_direction_assumed,
        direction is null and needs_direction and {{ names_a_fault('criterion') }} as has_no_direction,
        coalesce(is_all_ones and not is_binary, false) as is_all_ones,
        is_binary and has_few_zeros as has_two_readings,
        -- The steps from the lowest grade to the highest. Pass or fail has one.
        coalesce(grade_count - 1, case when is_binary then 1 when is_whole and high - low <= 10 then high - low end) as steps,
        -- One odd value, however common, may be how a judge fails.
        not is_binary and coalesce(share_outside > 0.2e0 and values_outside > 1, false) as is_misfit
    from seen
),

-- The total of a checklist has a scale of its own.
others as (
    select
        '' as criterion,
        coalesce(min(low), {{ as_sql_double(default_range[0]) }}) as low,
        coalesce(min(high), {{ as_sql_double(default_range[1]) }}) as high,
        coalesce(bool_and(lower_is_better), false) as lower_is_better,
        coalesce(min(low) <> max(low) or min(high) <> max(high) or bool_and(lower_is_better) <> bool_or(lower_is_better), false)
            as is_misfit
    from scales
    union all
    select
        'total' as criterion,
        0e0 as low,
        1e0 as high,
        false as lower_is_better,
        false as is_misfit
    where 'total' not in (select scales.criterion from scales)
)

select * from scales

union all

select
    criterion,
    low,
    high,
    lower_is_better,
    false as is_direction_assumed,
    false as has_no_direction,
    false as is_all_ones,
    false as has_two_readings,
    null as steps,
    is_misfit
from others
