-- A candidate that is longer or more formatted must also win where it is not, or by more than the judge's measured bias.
with claims as (
    {{ doubted_claims(['style_balanced']) }}
),

biases as (
    select
        {% for check in ['verbosity', 'format'] %}
            max(case
                when audit.check_name <> '{{ check }}' then null
                when audit.is_referenced and audit.status <> 'too_few' and not audit.has_doubted_labels then audit.effect_high
                else 1e0
            end) as {{ check }}_bias,
        {% endfor %}
        members.decision_id
    from {{ ref('int_judge__decision_members') }} as members
    inner join {{ ref('int_judge__audit_checks') }} as audit on members.comparison_id = audit.comparison_id
    group by members.decision_id
),

gaps as (
    select
        *,
        case when pairs_with_lengths >= least(30, sound_pairs / 10) then if(is_candidate_b, 1, -1) * mean_length_gap end as length_gap,
        case when pairs_with_formats >= least(30, sound_pairs / 10) then if(is_candidate_b, 1, -1) * mean_format_gap end as format_gap,
        10 * pairs_with_lengths >= sound_pairs and 10 * pairs_with_lengths < 9 * sound_pairs as has_some_lengths,
        10 * pairs_with_rival_styles > sound_pairs as has_rival_styles,
        -- The fit takes a refusal or a cut-off answer for a short one that lost to a judge's taste for length.
        basis = 'length_controlled' and plain_rate <= bar and not do_people_confirm as wins_by_the_fit_alone,
        basis = 'length_controlled' and plain_rate_high < bar and not do_people_confirm and not is_candidate_worse
        and goal = 'no_regression' as is_saved_by_the_fit
    from claims
),

suspects as (
    select
        gaps.*,
        nullif(concat_ws(
            ', and ',
            case when gaps.length_gap > 0.02e0 then gaps.candidate || ' is the longer side' end,
            case when gaps.format_gap > 0.05e0 then gaps.candidate || ' is the more formatted side' end,
            case
                when gaps.has_some_lengths
                    then {{ percent('gaps.pairs_with_lengths / gaps.sound_pairs') }} || ' of the pairs have lengths'
            end
        ), '') as suspicion,
        greatest(
            case when gaps.length_gap > 0.02e0 or gaps.has_some_lengths then biases.verbosity_bias end,
            case when gaps.format_gap > 0.05e0 then biases.format_bias end
        ) as bias
    from gaps
    inner join biases on gaps.comparison_id = biases.decision_id
)

select
    comparison_id,
    goal,
    case
        when has_lead and (has_rival_styles or wins_by_the_fit_alone) then 'block'
        when is_saved_by_the_fit then 'block'
        when coalesce(length_gap, format_gap) is null then 'unknown'
        when suspicion is null or not has_lead then 'not_applicable'
        when holds or do_people_confirm or rate_low - bar > bias then 'pass'
        else 'block'
    end as status,
    case
        when has_rival_styles then 'The rows of one pair differ in its lengths or formats, so style cannot be checked.'
        when has_lead and wins_by_the_fit_alone
            then candidate || ' leads only once length is controlled for, which would also excuse refusals and cut-off answers.'
        when is_saved_by_the_fit
            then candidate || ' wins only ' || {{ rate_text('plain_rate') }} || '. The loss goes only once length is controlled for.'
        when coalesce(length_gap, format_gap) is null then 'Too few pairs have lengths or formats to tell.'
        when suspicion is null then candidate || ' is not the longer or the more formatted side.'
        when do_people_confirm then suspicion || ', but people prefer it too.'
        when rate_low - bar > bias then suspicion || ', but its lead is beyond the bias that labels show in the judge.'
        when balanced_rate is null then suspicion || '. Too few pairs lean the other way, so it may win by style alone.'
        else suspicion || '. With style balanced it wins ' || {{ rate_text('balanced_rate') }} || '.'
    end as evidence,
    case
        when has_rival_styles then 'Log responses, lengths and formats by model, A and B, whichever was shown first.'
        when wins_by_the_fit_alone then 'Read its shortest responses, and add a floor rule or label a few hundred random pairs.'
        when suspicion is null or has_some_lengths then 'Give the responses, or the lengths and formats, of every pair.'
        else 'Label a few hundred random pairs, or judge responses of like length and format.'
    end as remedy,
    concat_ws(
        ' ',
        case
            when basis = 'mirror' and length_gap < -0.02e0
                then 'The candidate writes shorter responses, and length is not controlled for.'
        end,
        case when length_gap is null and format_gap is not null then 'Too few pairs have lengths to check those.' end,
        case
            when basis = 'length_controlled' and pairs_with_lengths < sound_pairs
                then 'Pairs without lengths, which are not adjusted: ' || {{ whole_number('sound_pairs - pairs_with_lengths') }} || '.'
        end
    ) as caveat
from suspects
