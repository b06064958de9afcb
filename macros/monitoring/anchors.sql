{#
    Under judge_anchors, the old cases that a contract is spared. A case is old if a contract that is not in `assigned` has scored it.
    `assigned` has the calibration keys of the contracts at work. `untried` has a contract_id, the case keys, and whether the case `has_texts`.
#}
{% macro spared_cases(untried, assigned) %}
    {%- set case, keys = mirror_judge.case_keys(), mirror_judge.calibration_keys() %}
    {%- set question = mirror_judge.question_keys() %}
    {%- set scores = ref('mirror_judge', 'int_judge__case_scores') %}
    {%- set same_keys, qualified = mirror_judge.same_keys, mirror_judge.qualified %}
    with
    retired as (
        select {{ qualified('uses', keys) }},
            rank() over (partition by {{ qualified('uses', question) }} order by max(uses.last_used_at) desc nulls last) as age
        from {{ ref('mirror_judge', 'int_judge__contract_use') }} as uses
        left join {{ assigned }} as at_work on {{ same_keys('uses', 'at_work', keys) }}
        where at_work.contract_id is null and {{ 'false' if mirror_judge.setting('judge_anchors') is none else 'true' }}
        group by {{ qualified('uses', keys) }}
    ),

    old_cases as (
        select {{ qualified('scores', case) }}, min(retired.age) as age
        from {{ scores }} as scores inner join retired on {{ same_keys('scores', 'retired', keys) }}
        where scores.score is not null
        group by {{ qualified('scores', case) }}
    ),

    anchored as (
        select {{ qualified('scores', keys) }}, count(*) as anchors
        from {{ scores }} as scores inner join old_cases on {{ same_keys('scores', 'old_cases', case) }}
        where old_cases.age = 1
        group by {{ qualified('scores', keys) }}
    ),

    -- The bridge is to the latest of the retired contracts, so its cases come first.
    ranked_cases as (
        select {{ qualified('untried', case + ['contract_id']) }}, old_cases.age, coalesce(anchored.anchors, 0) + row_number() over (
            partition by {{ qualified('untried', keys) }}
            order by old_cases.age, untried.has_texts desc, labels.case_id is null, labels.is_targeted, {{ mirror_judge.draw_of_case('untried') }}
        ) as place
        from {{ untried }} as untried
        inner join old_cases on {{ same_keys('untried', 'old_cases', case) }}
        left join anchored on {{ same_keys('untried', 'anchored', keys) }}
        left join {{ ref('mirror_judge', 'int_judge__case_labels') }} as labels on {{ same_keys('untried', 'labels', case) }}
    )

    select * from ranked_cases where age > 1 or place > {{ (mirror_judge.setting('judge_anchors') or 0) | int }}
{% endmacro %}
