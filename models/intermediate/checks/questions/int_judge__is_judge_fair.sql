-- Can the judge be believed, by its own biases? A panel answers for all of its members.
-- style looks at a mean gap of 0.02 in length or 0.05 in format, and blocks if only 10% to 90% of the pairs have lengths. It passes if
-- the lead holds by labels or with style balanced, or exceeds the bias that labels show.
-- A low kappa holds a win only if the human-corrected rate is 50% or less, its whole interval is under 0.2, or the user set its limit.
{% set leads = ref('int_judge__leads') %}
{% set members = ref('int_judge__members') %}

with biases as (
    select
        {% for check in ['verbosity', 'format'] %}
            2 * max(case
                when audit.check_name <> '{{ check }}' then null
                when audit.is_referenced and audit.status <> 'too_few' and not audit.has_doubted_labels then audit.effect_high
                else 1e0
            end) as {{ check }}_bias,
        {% endfor %}
        members.claim_id as biased_id
    from {{ members }} as members
    inner join {{ ref('int_judge__audit_checks') }} as audit on members.comparison_id = audit.comparison_id
    group by members.claim_id
),

gaps as (
    select
        *,
        case when pairs_with_lengths >= least(30, sound_cases / 10) then mean_length_gap end as length_gap,
        case when pairs_with_formats >= least(30, sound_cases / 10) then mean_format_gap end as format_gap,
        10 * coalesce(pairs_with_lengths, 0) >= sound_cases and 10 * coalesce(pairs_with_lengths, 0) < 9 * sound_cases as has_some_lengths,
        10 * pairs_with_rival_styles > sound_cases as has_rival_styles,
        -- The fit takes a refusal or a cut-off answer for a short one that lost to a judge's taste for length.
        basis = 'length_controlled' and plain_gain <= bar and not do_people_confirm as wins_by_the_fit_alone,
        basis = 'length_controlled' and plain_gain_high < bar and not do_people_confirm and not is_worse and goal = 'no_regression'
            as is_saved_by_the_fit
    from {{ leads }} as leads
    inner join biases on leads.claim_id = biases.biased_id
),

styles as (
    select
        *,
        nullif(concat_ws(
            ' ', case when length_gap > 0.02e0 then 'style.longer' end, case when format_gap > 0.05e0 then 'style.formatted' end,
            case when has_some_lengths then 'style.some_lengths' end
        ), '') as suspicion,
        gain_low - bar > greatest(
            case when length_gap > 0.02e0 or has_some_lengths then verbosity_bias end, case when format_gap > 0.05e0 then format_bias end
        ) as is_beyond_bias
    from gaps
),

judges as (
    select
        members.claim_id,
        comparisons.contract_id,
        kin.kin_side = if(members.has_candidate_as_b, 'B', 'A') as is_kin,
        kin.is_own_judge,
        case when not members.is_swapped then alone.gain end as gain,
        case when not members.is_swapped then alone.gain_low end as gain_low,
        'unknown' in (comparisons.judge_family, if(members.has_candidate_as_b, comparisons.family_b, comparisons.family_a)) as is_unknown,
        case when audit.status <> 'too_few' and not audit.has_doubted_labels and comparisons.own_side is not null then audit.effect_high end
            as bias
    from {{ members }} as members
    inner join {{ ref('int_judge__comparisons') }} as comparisons on members.comparison_id = comparisons.comparison_id
    inner join {{ ref('int_judge__claims') }} as alone on members.comparison_id = alone.claim_id
    inner join {{ ref('int_judge__judge_kin') }} as kin on members.comparison_id = kin.comparison_id
    inner join {{ ref('int_judge__audit_checks') }} as audit
        on members.comparison_id = audit.subject_id and audit.check_name = 'self_preference'
),

-- Until it is measured, self-preference is taken as 0.25 of the win rate.
panels as (
    select
        claim_id as kin_id,
        count(distinct case when is_kin then contract_id end) / count(distinct contract_id) as kin_share,
        2 * max(case when is_kin then coalesce(bias, 0.25e0) end) as kin_bias,
        max(is_kin and bias is null) as is_assumed,
        max(is_kin and is_own_judge) as is_own_judge,
        max(is_unknown) as is_unknown,
        max(case when is_kin then gain_low end) as kin_low,
        max(case when is_kin is not true then gain end) as neutral_gain,
        avg(case when is_kin is not true then gain_low end) as neutral_low
    from judges
    group by claim_id
),

subjects as (
    select
        claim_id,
        comparison_id as subject_id
    from {{ members }}
    union all
    select
        claims.claim_id,
        {{ stable_id(qualified('judged', scoring_keys()).split(', ')) }} as subject_id
    from {{ ref('int_judge__score_matchups') }} as claims
    -- A total answers for the judges of its parts.
    inner join {{ ref('int_judge__score_matchups') }} as judged
        on claims.launch_id = judged.launch_id and (claims.claim_id = judged.claim_id or (claims.criterion = 'total' and judged.is_part))
),

-- Each check is named once, under its worst member. 1 blocks, 2 is outweighed, 3 is a warning, and 4 lacks data.
checks as (
    select
        leads.claim_id as audited_id,
        leads.goal as audited_goal,
        audit.subject_id,
        audit.check_name,
        worded.advice,
        round(abs(audit.effect - audit.effect_limit), 9) as distance,
        case
            when audit.status in ('not_measured', 'too_few') then 4
            -- On scores, both models had the judge as it is now, and failed calls are for the gate coverage.
            when not is_pairs and (audit.status <> 'fail' or audit.check_name in ('drift', 'judge_health')) then null
            when audit.status = 'pass' or worded.is_mitigated then null
            when audit.status = 'warn' then 3
            when audit.has_picked_labels and audit.check_name in ('human_agreement', 'verbosity', 'format', 'self_preference') then 3
            -- Calls that fail cannot have made a lead that holds without them.
            when audit.check_name = 'judge_health' and not audit.is_stuck and has_lead and {{ holds() }} is not false then 2
            when audit.check_name in ('judge_health', 'drift') then 1
            when audit.check_name = 'human_agreement' and {{ is_own_limit('human_agreement', 'audit.rubric_version') }} then 1
            when audit.check_name = 'human_agreement' and audit.effect_high < 0.2e0 and (is_pairs or not do_people_confirm) then 1
            -- Kappa is about the pass mark, which a mean of scores does not depend on.
            when audit.check_name = 'human_agreement' and not is_pairs then null
            when do_people_confirm then 2
            -- Noise pulls a gain toward 0, so it makes no lead. It does make a worse model look as good.
            when audit.check_name = 'human_agreement' and goal = 'better' and has_lead and coalesce(people_gain > 0, true) then 2
            else 1
        end as severity
    from {{ leads }} as leads
    inner join subjects on leads.claim_id = subjects.claim_id
    inner join {{ ref('int_judge__audit_checks') }} as audit on subjects.subject_id = audit.subject_id
    inner join {{ ref('judge_audit') }} as worded
        on
            {{ same_keys('audit', 'worded', calibration_keys() + ['check_name']) }}
            and coalesce(audit.comparison_id, '') = coalesce(worded.comparison_id, '')
    left join {{ ref('int_judge__estimates') }} as doubts on leads.claim_id = doubts.claim_id and doubts.scenario = 'missing_lost'
),

worst_checks as (
    select * from checks
    qualify row_number() over (
        partition by audited_id, audited_goal, check_name order by severity asc nulls last, distance desc nulls last, subject_id asc
    ) = 1
),

lists as (
    select
        audited_id,
        audited_goal,
        {% for name in ['failed', 'outweighed', 'warned', 'unmeasured'] %}
            {{ joined('case severity when ' ~ loop.index ~ ' then titles.template end', ', ', 'check_name') }} as {{ name }},
        {% endfor %}
        {{ joined('case severity when 1 then advice end', ' ', 'check_name') }} as advice
    from worst_checks
    inner join {{ ref('int_judge__messages') }} as titles on 'check.' || worst_checks.check_name = titles.code
    group by audited_id, audited_goal
)

-- A candidate that is longer or more formatted must also win where it is not, or by more than the judge's measured bias.
select
    claim_id,
    goal,
    'style' as gate,
    case
        when (has_lead and (has_rival_styles or wins_by_the_fit_alone)) or is_saved_by_the_fit then 'block'
        when coalesce(length_gap, format_gap) is null then 'unknown'
        when suspicion is null or not has_lead then 'not_applicable'
        else if(balanced_gain_low > bar or do_people_confirm or is_beyond_bias, 'pass', 'block')
    end as status,
    case
        when has_rival_styles then 'style.rival_rows'
        when has_lead and wins_by_the_fit_alone then 'style.fit_alone'
        when is_saved_by_the_fit then 'style.saved'
        when coalesce(length_gap, format_gap) is null then 'style.unknown'
        when suspicion is null then 'style.plain'
        when do_people_confirm then suspicion || ' people.prefer_too'
        when is_beyond_bias then suspicion || ' style.beyond_bias'
        else suspicion || if(balanced_gain is null, ' style.one_way', ' style.balanced')
    end as evidence,
    case
        when has_rival_styles then 'style.log_by_model'
        when wins_by_the_fit_alone then 'style.read_shortest'
        else if(suspicion is null or has_some_lengths, 'style.give_lengths', 'style.label')
    end as remedy,
    concat_ws(
        ' ', case when basis = 'mirror' and length_gap < -0.02e0 then 'style.shorter' end,
        case when length_gap is null and format_gap is not null then 'style.few_lengths' end,
        case when basis = 'length_controlled' and coalesce(pairs_with_lengths, 0) < sound_cases then 'style.unadjusted' end
    ) as caveat,
    {{ named(
        balanced=interval_text('balanced_gain'), with_lengths=percent('pairs_with_lengths / nullif(sound_cases, 0)'),
        unadjusted=whole_number('sound_cases - coalesce(pairs_with_lengths, 0)')
    ) }} as arguments
from styles

union all

-- A judge that is the candidate, or of its family alone, must give it a lead beyond its self-preference.
select
    claim_id,
    goal,
    'family' as gate,
    case
        when kin_share = 0 and is_unknown then 'unknown'
        when kin_share = 0 or not has_lead then 'not_applicable'
        when do_people_confirm then 'pass'
        -- One vote can tip a panel whose other judges see no lead.
        when kin_share < 0.5e0 then if(kin_low > neutral_gain and neutral_low <= bar, 'block', 'pass')
        else if(gain_low - bar > kin_bias, 'pass', 'block')
    end as status,
    case
        when kin_share = 0 then if(is_unknown, 'family.unknown', 'family.none')
        when kin_share < 0.5e0 then if(kin_low > neutral_gain and neutral_low <= bar, 'family.tips', 'family.outvoted')
        else
            if(is_own_judge, 'family.itself ', 'family.kin ')
            || if(do_people_confirm, 'people.prefer_too', if(is_assumed, 'family.assumed', 'family.measured'))
    end as evidence,
    if(kin_share = 0, 'family.name', 'family.other_judge') as remedy,
    case when is_panel and family_count = 1 then 'family.one_family' end as caveat,
    {{ named(by_bias=rate_text('bar + kin_bias'), neutral=rate_text('neutral_gain')) }} as arguments
from {{ leads }} as leads
inner join panels on leads.claim_id = panels.kin_id

union all

-- No check of the audit may fail unmitigated.
select
    claim_id,
    goal,
    'audit' as gate,
    case when failed is null then 'pass' when goal = 'no_regression' then 'not_applicable' else 'block' end as status,
    if(failed is null, 'checks.sound checks.unmeasured', 'checks.failed') as evidence,
    'checks.mend' as remedy,
    if(not is_pairs and goal = 'no_regression', 'checks.failed ', '') || 'checks.outweighed checks.warned' as caveat,
    {{ named(failed='failed', outweighed='outweighed', warned='warned', unmeasured='unmeasured', advice='advice') }} as arguments
from {{ leads }} as leads
left join lists on leads.claim_id = lists.audited_id and leads.goal = lists.audited_goal
