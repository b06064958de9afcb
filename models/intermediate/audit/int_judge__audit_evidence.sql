-- Every measurement that bears on a check. One subject may have several for one check.
with subjects as (
    select * from {{ ref('int_judge__audit_subjects') }}
),

-- A kappa that moves either way under one contract shows that the judge changed.
kappa_moves as (
    select
        *,
        abs(kappa_change) as kappa_drop,
        abs(kappa_change) - kappa_margin as kappa_drop_low,
        abs(kappa_change) + kappa_margin as kappa_drop_high,
        kappa_high < {{ check_limit("'human_agreement'") }}
        and month = max(month) over (partition by {{ instrument_keys() | join(', ') }}) as is_still_low
    from {{ ref('judge_calibration_history') }}
    where kappa is not null
)

select {{ evidence("'position'", 'comparison_id', 'slot_share', 'measured_pairs', can_fail='p_value < 0.01e0') }}
from {{ ref('judge_position_bias') }}
where method is not null

union all
select {{ evidence("'verbosity'", 'comparison_id', 'excess_longer_preference', 'reference_pairs') }}
from {{ ref('judge_verbosity_bias') }}

union all
select {{ evidence("'verbosity'", 'comparison_id', 'longer_win_rate', 'unmatched_pairs', 'false', 'false', offset='- 0.5e0') }}
from {{ ref('judge_verbosity_bias') }}

union all
select {{ evidence("'format'", 'comparison_id', 'excess_format_preference', 'reference_pairs', detail='format') }}
from {{ ref('judge_format_bias') }}

union all
select {{ evidence("'format'", 'comparison_id', 'format_win_rate', 'format_pairs', 'false', 'false', 'format', '- 0.5e0') }}
from {{ ref('judge_format_bias') }}

-- Other judges err too, and their errors alone make a fair judge seem to favour the better side.
-- So against them, a fail also needs the judge to give its own side more than they do.
union all
select
    {{ evidence("'self_preference'", 'comparison_id', 'self_preference', 'reference_pairs',
        can_fail="reference = 'humans' or own_side_gap_low > 0") }}
from {{ ref('judge_self_preference') }}

union all
select {{ evidence('bias.bias', 'subjects.subject_id', 'bias.effect', 'bias.observations', detail='bias.best_format') }}
from {{ ref('judge_score_bias') }} as bias
inner join subjects on subjects.task = 'pointwise' and {{ same_keys('bias', 'subjects', scoring_keys()) }}

union all
select {{ evidence("'human_agreement'", 'subjects.subject_id', 'agreement.kappa', 'agreement.compared_count') }}
from {{ ref('judge_human_agreement') }} as agreement
inner join subjects on {{ same_keys('agreement', 'subjects', calibration_keys()) }}

{% for figure, measure in [('mean_shift', 'drift'), ('verdict_change_rate', 'verdict_change'), ('kappa_drop', 'kappa_drop')] %}
    union all
    select
        {{ evidence("'drift'", 'subjects.subject_id', 'drift.' ~ figure, 'drift.shared_count', 'drift.is_succession',
            detail="drift.previous_judge_model_id || coalesce(' with rubric ' || nullif(drift.previous_rubric_version, 'unknown'), '')",
            measure="'" ~ measure ~ "'") }}
    from {{ ref('judge_drift') }} as drift
    inner join subjects on {{ same_keys('drift', 'subjects', calibration_keys()) }}
{% endfor %}

union all
select
    {{ evidence("'drift'", 'subjects.subject_id', 'moves.kappa_drop', 'moves.labeled_verdicts', 'moves.is_still_low',
        detail="'the same contract before ' || cast(moves.month as string)", measure="'kappa_drop'") }}
from kappa_moves as moves
inner join subjects on {{ same_keys('moves', 'subjects', instrument_keys()) }}
where moves.has_kappa_moved

union all
select
    {{ evidence("'drift'", 'subjects.subject_id', 'history.mean_shift', 'history.shared_count', 'false',
        detail="'the same contract before ' || cast(history.month as string)") }}
from {{ ref('judge_calibration_history') }} as history
inner join subjects on {{ same_keys('history', 'subjects', instrument_keys()) }}
where history.has_shifted

union all
select {{ evidence("'judge_health'", 'subject_id', 'error_rate', 'call_count') }}
from subjects
