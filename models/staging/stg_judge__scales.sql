-- Each criterion's scale, and whether its scores fit it. The row '' serves labels without a criterion, if all have one scale.
{% set default_range = setting('judge_score_range') %}

with declared as (
    select
        criterion,
        lower_is_better,
        score_word is not null as is_word,
        -- Our runner, which alone logs a text_hash, tells its judge which end is best.
        given_score is not null and text_hash is null and not coalesce({{ is_grade_word('score_word') }}, false) as needs_direction,
        case when pass_threshold is null then reported_pass end as has_passed,
        -- A score that names its own scale says nothing of the criterion's.
        case when score_word is null and given_score <> -1 and own_low is null then given_score end as number,
        {{ criterion_setting('low') }} is not null as has_own_range,
        coalesce({{ criterion_setting('low') }}, {{ as_sql_double(default_range[0]) }}) as low,
        coalesce({{ criterion_setting('high') }}, {{ as_sql_double(default_range[1]) }}) as high
    from {{ ref('stg_judge__score_log') }}
    where skip_reason is null
),

seen as (
    select
        criterion,
        low,
        high,
        -- The tool's own passes show a direction if they lie to one side of its failures, or nearly all in the upper half.
        coalesce({{ criterion_setting('lower_is_better') }}, max(lower_is_better), case
            when max(case when has_passed then number end) < min(case when not has_passed then number end) then true
            when min(case when has_passed then number end) > max(case when not has_passed then number end) then false
            when max(has_passed) and avg(cast(has_passed = (2 * number >= low + high) as int)) >= 0.9e0 then false
        end) as direction,
        max(needs_direction) as needs_direction,
        -- Words, or zeros and ones where a zero cannot be a score, are fail and pass.
        not has_own_range and count(case when number not in (0, 1) then 1 end) = 0
        and coalesce((min(number) < low or max(is_word)) and (max(number) = 1 or max(is_word)), false) as is_binary,
        not has_own_range and low = 1 and min(number) = 1 and max(number) = 1 and count(number) >= 10 as is_all_ones,
        avg(case when number between low and high then 0e0 when number is not null then 1e0 end) as share_outside,
        count(distinct case when number not between low and high then number end) as values_outside
    from declared
    group by criterion, has_own_range, low, high
),

scales as (
    select
        criterion,
        if(is_binary, 0e0, low) as low,
        if(is_binary, 1e0, high) as high,
        coalesce(direction, false) as lower_is_better,
        direction is null and needs_direction and {{ names_a_fault('criterion') }} as has_no_direction,
        coalesce(is_all_ones and not is_binary, false) as is_all_ones,
        -- One odd value, however common, may be how a judge fails.
        not is_binary and coalesce(share_outside > 0.2e0 and values_outside > 1, false) as is_misfit
    from seen
)

select * from scales

union all

select
    '' as criterion,
    coalesce(min(low), {{ as_sql_double(default_range[0]) }}) as low,
    coalesce(min(high), {{ as_sql_double(default_range[1]) }}) as high,
    coalesce(min(lower_is_better), false) as lower_is_better,
    false as has_no_direction,
    false as is_all_ones,
    coalesce(min(low) <> max(low) or min(high) <> max(high) or min(lower_is_better) <> max(lower_is_better), false) as is_misfit
from scales
