-- One measurement for each subject and check: its own, or else the latest of its contract from elsewhere.
{% set details = ['format', 'previous_judge_model_id', 'previous_rubric_version', 'moved_in_month'] %}

with evidence as (
    select
        {{ qualified('biases', ['subject_id', 'check_name', 'effect', 'effect_low', 'effect_high', 'observations', 'can_fail']) }},
        check_name as measure,
        is_referenced,
        format,
        {{ nulls(details[1:]) }}
    from {{ ref('int_judge__bias_evidence') }} as biases

    union all

    select
        subject_id,
        'drift' as check_name,
        {{ qualified('moves', ['effect', 'effect_low', 'effect_high', 'observations', 'can_fail', 'measure']) }},
        true as is_referenced,
        null as format,
        {{ qualified('moves', details[1:]) }}
    from {{ ref('int_judge__drift_evidence') }} as moves

    {% for check, figure, count in [('human_agreement', 'kappa', 'compared_count'), ('judge_health', 'error_rate', 'call_count')] %}
        union all

        select
            subject_id,
            '{{ check }}' as check_name,
            {{ estimate_columns('subjects', figure, 'effect') }},
            cast({{ count }} as bigint) as observations,
            true as can_fail,
            '{{ check }}' as measure,
            true as is_referenced,
            {{ nulls(details) }}
        from {{ ref('int_judge__audit_subjects') }} as subjects
    {% endfor %}
),

limited as (
    select
        evidence.*,
        {{ qualified('subjects', calibration_keys()) }},
        subjects.experiment_last_used_at,
        evidence.observations < 30 or (subjects.has_few_prompts and evidence.check_name <> 'judge_health') as is_thin,
        {{ check_limit('evidence.measure', 'subjects.rubric_version') }} as effect_limit
    from evidence
    inner join {{ ref('int_judge__audit_subjects') }} as subjects on evidence.subject_id = subjects.subject_id
    where evidence.effect is not null
),

-- How far past the limit the estimate is, and the nearer end of its interval.
distances as (
    select
        *,
        round(case
            when check_name = 'human_agreement' then effect_limit - effect
            when measure in ('verbosity', 'format', 'drift') then abs(effect) - effect_limit
            else effect - effect_limit
        end, 9) as estimate_past,
        round(case
            when check_name = 'human_agreement' then effect_limit - effect_high
            when measure in ('verbosity', 'format', 'drift') then greatest(effect_low, -effect_high) - effect_limit
            else effect_low - effect_limit
        end, 9) as interval_past
    from limited
),

graded as (
    select
        *,
        case
            when check_name = 'human_agreement' and observations >= 10 and interval_past > 0 then 'fail'
            when is_thin then 'too_few'
            when interval_past > 0 and can_fail then 'fail'
            when estimate_past > 0 then 'warn'
            else 'pass'
        end as status
    from distances
),

ranked as (
    select
        *,
        case when status = 'too_few' then 0 when is_referenced then 2 else 1 end as strength
    from graded
),

{% set worst_first = "status = 'fail' desc, estimate_past desc, observations desc, " %}
{% set worst_first = worst_first ~ details | join(' nulls last, ') ~ ' nulls last, subject_id' %}
own as (
    select * from ranked
    qualify row_number() over (partition by subject_id, check_name order by strength desc, {{ worst_first }}) = 1
),

-- An unreferenced figure is about the two models as much as the judge, so it is not lent.
lenders as (
    select * from own
    where strength = 2 and check_name <> 'judge_health'
    qualify row_number() over (
        partition by {{ instrument_keys() | join(', ') }}, check_name order by experiment_last_used_at desc nulls last, {{ worst_first }}
    ) = 1
),

{% set result = ['check_name', 'measure', 'effect', 'effect_low', 'effect_high', 'effect_limit', 'observations'] %}
{% set result = result + ['can_fail', 'is_referenced', 'status'] + details %}
candidates as (
    select
        subject_id,
        {{ result | join(', ') }},
        experiment_id as source_experiment_id,
        2 * strength + 1 as preference
    from own

    union all

    select
        subjects.subject_id,
        {{ qualified('lenders', result) }},
        lenders.experiment_id as source_experiment_id,
        2 * lenders.strength as preference
    from lenders
    inner join {{ ref('int_judge__audit_subjects') }} as subjects on {{ same_keys('lenders', 'subjects', instrument_keys()) }}
    where lenders.check_name <> 'self_preference' or subjects.can_prefer_itself
)

select * from candidates
qualify row_number() over (partition by subject_id, check_name order by preference desc) = 1
