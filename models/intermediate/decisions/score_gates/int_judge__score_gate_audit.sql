-- A bias of the judge could make a win, or hide a loss of the margin.
with failures as (
    select
        {{ stable_id(scoring_keys()) }} as failing_id,
        {{ joined('check_name', ', ', 'check_name') }} as failed,
        {{ joined('advice', ' ', 'check_name') }} as advice
    from {{ ref('judge_audit') }}
    where
        task = 'pointwise' and status = 'fail' and not is_mitigated
        and (check_name in ('verbosity', 'format', 'self_preference') or (check_name = 'human_agreement' and effect_high < 0.2e0))
    group by {{ scoring_keys() | join(', ') }}
)

select
    comparison_id,
    goal,
    case
        when failed is null or human_corrected_difference_low > if(goal = 'better', 0, -margin) then 'pass'
        when goal = 'no_regression' then 'not_applicable'
        else 'block'
    end as status,
    coalesce('The judge fails these checks: ' || failed, 'No check of the judge that could be measured fails') || '.' as evidence,
    'Mend the judge, then score again. ' || advice as remedy,
    'The judge fails these checks: ' || failed || '.' as caveat
from {{ ref('int_judge__score_outcomes') }}
cross join {{ goal_rows() }}
left join failures on {{ stable_id(scoring_keys()) }} = failures.failing_id
