{#
    Prediction-powered inference. `labeled` has the group's keys, prompt_id, the judge's score f and people's y.
    `judged` has a row for each group: the keys, judged_count, mean_f, var_f and design_effect. See docs/decisions.md.
#}
{% macro human_corrected_mean(judged, labeled, group_by) %}
    {%- set keys, same_keys, qualified = group_by | join(', '), mirror_judge.same_keys, mirror_judge.qualified %}
    with
    judge_weights as (
        select
            {{ qualified('labeled', group_by) }},
            case
                when max(judged.var_f) > 1e-12 and count(*) > 1 then {{ mirror_judge.clip('covar_samp(labeled.y, labeled.f) / max(judged.var_f)') }}
                else 0e0
            end as judge_weight
        from {{ labeled }} as labeled inner join {{ judged }} as judged on {{ same_keys('labeled', 'judged', group_by) }}
        group by {{ qualified('labeled', group_by) }}
    ),

    residuals as (
        select labeled.*, judge_weight, labeled.y - judge_weight * labeled.f as residual
        from {{ labeled }} as labeled inner join judge_weights on {{ same_keys('labeled', 'judge_weights', group_by) }}
    ),

    label_means as ({{ mirror_judge.mean_intervals('residuals', {'human': 'y'}, group_by, 'prompt_id', differences={'residual': 'residual'}) }}),

    label_variances as (
        select {{ keys }}, max(judge_weight) as judge_weight, var_samp(y) as var_y, var_samp(residual) as var_residual
        from residuals
        group by {{ keys }}
    ),

    corrections as (
        select
            judged.*,
            coalesce(human_count, 0) as labeled_count,
            human, human_low, human_high,
            case when human_count >= 30 then judge_weight end as judge_weight,
            case when human_count >= 30 then residual + judge_weight * mean_f end as centre,
            -- Each term is widened by its design effect. Labels that never vary get the interval's own deviation, not zero.
            {{ mirror_judge.z_value() }} * sqrt(
                case when var_residual > 1e-12 then var_residual else power(residual_sd, 2) end
                * (1 / human_count - 1 / judged_count) * residual_count / residual_effective_count
                + case when var_y > 1e-12 then var_y else power(human_sd, 2) end / judged_count
                * greatest(design_effect, human_count / human_effective_count)
            ) as reach
        from {{ judged }} as judged
        left join label_means on {{ same_keys('judged', 'label_means', group_by) }}
        left join label_variances on {{ same_keys('judged', 'label_variances', group_by) }}
    )

    select *, {{ mirror_judge.clip('centre') }} as corrected, {{ mirror_judge.clip('centre - reach') }} as corrected_low,
        {{ mirror_judge.clip('centre + reach') }} as corrected_high
    from corrections
{% endmacro %}
