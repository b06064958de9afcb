-- Every measurement of a bias. One that is not referenced stands in until labels or other judges can tell bias from quality.
select
    comparison_id as subject_id,
    'position' as check_name,
    {{ estimate_columns('slots', 'slot_share', 'effect') }},
    measured_pairs as observations,
    p_value < 0.01e0 as can_fail,
    true as is_referenced,
    cast(null as string) as format
from {{ ref('judge_position_bias') }} as slots
where method is not null

{% for check, mart, excess, win_rate, pairs, format in [
    ('verbosity', ref('judge_verbosity_bias'), 'excess_longer_preference', 'longer_win_rate', 'unmatched_pairs', 'null'),
    ('format', ref('judge_format_bias'), 'excess_format_preference', 'format_win_rate', 'format_pairs', 'format'),
] %}
    union all

    select
        comparison_id as subject_id,
        '{{ check }}' as check_name,
        {{ estimate_columns('styles', excess, 'effect') }},
        reference_pairs as observations,
        true as can_fail,
        true as is_referenced,
        {{ format }} as format
    from {{ mart }} as styles

    union all

    select
        comparison_id as subject_id,
        '{{ check }}' as check_name,
        {{ win_rate }} - 0.5e0 as effect,
        {{ win_rate }}_low - 0.5e0 as effect_low,
        {{ win_rate }}_high - 0.5e0 as effect_high,
        {{ pairs }} as observations,
        false as can_fail,
        false as is_referenced,
        {{ format }} as format
    from {{ mart }}
{% endfor %}

union all

select
    comparison_id as subject_id,
    'self_preference' as check_name,
    {{ estimate_columns('kin', 'self_preference', 'effect') }},
    reference_pairs as observations,
    -- Other judges err too, and their errors alone make a fair judge seem to favour the better side.
    -- So against them, a fail also needs the judge to give its own side more than they do.
    reference = 'humans' or own_side_gap_low > 0 as can_fail,
    true as is_referenced,
    null as format
from {{ ref('judge_self_preference') }} as kin

union all

select
    {{ stable_id(scoring_keys()) }} as subject_id,
    bias as check_name,
    {{ estimate_columns('scores', 'effect') }},
    observations,
    true as can_fail,
    true as is_referenced,
    best_format as format
from {{ ref('judge_score_bias') }} as scores
