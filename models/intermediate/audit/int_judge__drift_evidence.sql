-- Every sign that a judge has moved: from the contract before it, or from its own earlier months.
with subjects as (
    select distinct {{ (['subject_id'] + calibration_keys()) | join(', ') }} from {{ ref('int_judge__contract_use') }}
),

months as (
    select
        *,
        max(case when kappa is not null then month end) over (partition by {{ instrument_keys() | join(', ') }}) as latest_month
    from {{ ref('judge_calibration_history') }}
)

{% for figure, measure in [('mean_shift', 'drift'), ('verdict_change_rate', 'verdict_change'), ('kappa_drop', 'kappa_drop')] %}
    select
        subjects.subject_id,
        '{{ measure }}' as measure,
        {{ estimate_columns('drift', figure, 'effect') }},
        drift.shared_count as observations,
        drift.is_succession as can_fail,
        drift.previous_judge_model_id,
        drift.previous_rubric_version,
        cast(null as date) as moved_in_month
    from {{ ref('judge_drift') }} as drift
    inner join subjects on {{ same_keys('drift', 'subjects', calibration_keys()) }}

    union all
{% endfor %}

-- A kappa that moves either way shows that the judge changed. That fails only while it is still low.
select
    subjects.subject_id,
    'kappa_drop' as measure,
    abs(months.kappa_change) as effect,
    abs(months.kappa_change) - months.kappa_margin as effect_low,
    abs(months.kappa_change) + months.kappa_margin as effect_high,
    months.labeled_verdicts as observations,
    months.month = months.latest_month and months.kappa_high < {{ check_limit("'human_agreement'", 'months.rubric_version') }} as can_fail,
    {{ nulls(['previous_judge_model_id', 'previous_rubric_version']) }},
    months.month as moved_in_month
from months
inner join subjects on {{ same_keys('months', 'subjects', instrument_keys()) }}
where months.has_kappa_moved

union all

select
    subjects.subject_id,
    'drift' as measure,
    {{ estimate_columns('months', 'mean_shift', 'effect') }},
    months.shared_count as observations,
    false as can_fail,
    {{ nulls(['previous_judge_model_id', 'previous_rubric_version']) }},
    months.month as moved_in_month
from months
inner join subjects on {{ same_keys('months', 'subjects', instrument_keys()) }}
where months.has_shifted
