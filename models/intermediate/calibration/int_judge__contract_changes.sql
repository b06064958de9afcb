-- Each contract beside its predecessors in one experiment.
{% set keys = (calibration_keys() + contract_keys()) | join(', ') %}

with spans as (
    select
        {{ keys }},
        min(first_used_at) as first_used_at,
        max(last_used_at) as last_used_at
    from {{ ref('int_judge__contract_use') }}
    group by {{ keys }}
),

ordered as (
    select
        spans.*,
        {{ model_family('spans.judge_model_id') }} as family,
        row_number() over (
            partition by {{ qualified('spans', question_keys()) }}
            order by spans.first_used_at nulls last, {{ qualified('spans', contract_keys()) }}
        ) as place
    from spans
    left join {{ ref('int_judge__roster') }} as roster on {{ same_keys('spans', 'roster', calibration_keys()) }}
    -- A cascade's later stage is there to differ from the one before it.
    where not coalesce(roster.is_stage and roster.place > 1, false)
),

candidates as (
    select
        {{ qualified('later', calibration_keys() + contract_keys()) }},
        {% for key in ['contract_id'] + contract_keys() %}
            earlier.{{ key }} as previous_{{ key }},
        {% endfor %}
        earlier.place,
        coalesce(earlier.last_used_at < later.first_used_at, false) as is_succession,
        case
            {% for key in contract_keys() %}
                when {{ same_keys('later', 'earlier', contract_keys() | reject('eq', key) | list) }} then '{{ key }}'
            {% endfor %}
            else 'several'
        end as changed_field
    from ordered as later
    inner join ordered as earlier
        on {{ same_keys('later', 'earlier', question_keys()) }} and later.place > earlier.place
    -- Judges of two families that ran side by side are a panel, not an upgrade.
    where
        later.judge_model_id = earlier.judge_model_id
        or {{ is_same_family('later.family', 'earlier.family') }}
        or earlier.last_used_at < later.first_used_at
)

select * from candidates
qualify
    row_number() over (partition by {{ calibration_keys() | join(', ') }}, changed_field order by place desc) = 1
    and (changed_field <> 'several' or min(changed_field) over (partition by {{ calibration_keys() | join(', ') }}) = 'several')
