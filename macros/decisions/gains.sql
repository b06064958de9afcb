{# A gain is the candidate's, from -1 to 1. On pairs it is twice the win rate less one, and on items a difference of scores. #}

{#
    The one estimator: the mean `gain` of each group, with an interval that allows for `prompt_id`, and the `z` with the same tail.
    A win rate is shrunk toward even. That would distort a small difference of scores, which gets Student's interval.
#}
{% macro gain_estimates(relation, group_by, weight=none, totals={}) %}
    with
    gain_means as (
        {{ mirror_judge.mean_intervals(relation, {}, group_by + ['task'], 'prompt_id', {'mean': 'gain'}, weight=weight, totals=totals) }}
    ),

    gain_errors as (
        select *, {{ mirror_judge.critical_value('mean_effective_clusters', is_always_t=true) }} as t from gain_means
    ),

    -- Differences that never vary still leave room for a rare one: the rule of three.
    gain_reaches as (
        select *, if(mean_se = 0, -ln({{ mirror_judge.significance_level() }}) / mean_effective_clusters, t * mean_se) as reach from gain_errors
    )

    select
        {{ mirror_judge.leading_keys(group_by + totals | list) }}
        task,
        mean_count as cases,
        mean_clusters as prompts,
        mean_effective_clusters as effective_prompts,
        mean_effective_count as effective_cases,
        mean_sd as gain_sd,
        mean as gain,
        if(task = 'pairwise', mean_low, {{ mirror_judge.clip('mean - reach', '-1e0') }}) as gain_low,
        if(task = 'pairwise', mean_high, {{ mirror_judge.clip('mean + reach', '-1e0') }}) as gain_high,
        if(
            task = 'pairwise', {{ mirror_judge.z_of_interval('mean') }},
            {{ mirror_judge.t_as_z('(mean * t / reach)', 'greatest(1, mean_effective_clusters - 1)') }}
        ) as gain_z
    from gain_reaches
{% endmacro %}


{# How many deviations the interval of the column `gain` lies above `bar`. #}
{% macro z_of_interval(gain, bar='0') -%}
    ({{ mirror_judge.z_value() }} * ({{ gain }}_low + {{ gain }}_high - 2 * {{ bar }}) / greatest({{ gain }}_high - {{ gain }}_low, 1e-9))
{%- endmacro %}


{#
    Whether an estimate shows that the candidate falls below the bar of a row of int_judge__leads. Scores allow for their many `tests`.
    Where nothing says which model is the new one, a gap either way counts.
#}
{% macro shows_loss(gain, looks=1) -%}
    (({{ gain }}_high < bar or (not is_oriented and {{ gain }}_low > -bar))
        and (is_pairs or {{ looks }} * tests * {{ mirror_judge.normal_p_value(gain ~ '_z') }} < {{ mirror_judge.significance_level() }}))
{%- endmacro %}


{# Whether a lead survives the doubt of a row of int_judge__estimates. #}
{% macro holds(goal='goal') -%}
    if({{ goal }} = 'better', does_lead_hold, is_loss_ruled_out)
{%- endmacro %}


{# Model B is the candidate, unless it alone is a baseline. #}
{% macro is_candidate_b() -%}
    (not {{ mirror_judge.is_listed('model_b', 'judge_baseline_models') }} or {{ mirror_judge.is_listed('model_a', 'judge_baseline_models') }})
{%- endmacro %}


{# One figure of B's, as the candidate's. Where that is A, it is one less `opposite`, or one less the same figure. #}
{% macro for_candidate(is_candidate_b, rate_B, opposite=none) -%}
    if({{ is_candidate_b }}, {{ rate_B }}, 1 - {{ opposite or rate_B }})
{%- endmacro %}


{# The same for a rate with its interval. `inner` and `outer` are patterns that each figure is put into before and after. #}
{% macro candidate_estimate(is_candidate_b, rate_B, name, inner='%s', outer='%s') -%}
    {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] -%}
        {{ outer % mirror_judge.for_candidate(is_candidate_b, inner % (rate_B ~ own), inner % (rate_B ~ other)) }} as {{ name }}{{ own }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{% macro as_gain(rate_B, name, is_candidate_b='true') -%}
    {{ mirror_judge.candidate_estimate(is_candidate_b, rate_B, name, outer='2 * %s - 1') }}
{%- endmacro %}


{% macro as_rate(gain, name, is_candidate='true') -%}
    {{ mirror_judge.candidate_estimate(is_candidate, gain, name, inner='(1 + %s) / 2') }}
{%- endmacro %}


{# What an interval of the gain shows. A judge that is broken makes any two models look equal. #}
{% macro outcome_of(low, high) -%}
    case
        when {{ low }} > 0 then 'better'
        when {{ high }} < 0 then 'worse'
        when {{ low }} >= -margin and {{ high }} <= margin and not is_judge_broken then 'equivalent'
        else 'inconclusive'
    end
{%- endmacro %}


{# A claim's outcome in terms of its sides. #}
{% macro decision_by_side() -%}
    case when outcome in ('better', 'worse') then if((outcome = 'better') = is_candidate_b, 'B_better', 'A_better') else outcome end
{%- endmacro %}


{# Joins a row of int_judge__contrasts to rows with the case keys: those of its pair, or of either model's item. #}
{% macro is_side_of_contrast(sides, contrasts) -%}
    {{ mirror_judge.same_keys(sides, contrasts, ['experiment_id', 'criterion', 'task', 'case_id', 'model_b']) }}
    and {{ sides }}.model_a in ({{ contrasts }}.model_a, {{ contrasts }}.incumbent_item_model)
{%- endmacro %}


{# Whether the doubt of a row of int_judge__estimates undoes a row of int_judge__leads: it takes the lead, or shows a hidden loss. #}
{% macro is_undone(goal='goal') -%}
    coalesce(
        (has_lead and not {{ mirror_judge.holds(goal) }}) or (is_loss_likely and not is_firm_loss and launch_objection is null), false
    )
{%- endmacro %}


{# Joins a row of int_judge__groups to a group that may be a window of time. #}
{% macro is_in_group(cases, groups) -%}
    {{ mirror_judge.same_keys(cases, groups, ['claim_id', 'group_by']) }}
    and coalesce({{ cases }}.happened_at between {{ groups }}.began_at and {{ groups }}.ended_at, {{ cases }}.group_value = {{ groups }}.group_value)
{%- endmacro %}
