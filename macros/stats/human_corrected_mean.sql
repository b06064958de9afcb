{#
    Prediction-powered inference, with each label weighted by its period.
    `judged` has a row for each group: the keys, judged_count, mean_f, var_f and design_effect.
    `cases` has a row for each of those cases: the keys, experiment_id, day, prompt_id, the judge's score f, and people's y or null.
    With N scored cases, of which n >= 30 are labelled:
        lambda   = cov(y, f) / var(f over all N), clipped to 0..1
        rate     = mean(y) + lambda * (mean(f over all N) - mean(f over the labelled))
        variance = var(y - lambda * f) * (1/n - 1/N) + var(y) / N, each term widened for prompt clusters
    A period with under 10 labels joins the next that has 10, or else the last, and the interval widens to allow for a judge that errs
    differently there.
#}
{% macro human_corrected_mean(judged, cases, periods, group_by) %}
    {%- set keys, same_keys, qualified = group_by | join(', '), mirror_judge.same_keys, mirror_judge.qualified %}
    with
    period_weights as ({{ mirror_judge.label_weights(cases, periods, group_by) }}),

    weighted_labels as (
        select
            {{ qualified('cases', group_by + ['prompt_id', 'f', 'y']) }}, period_weights.stratum,
            coalesce(period_weights.label_weight, 1e0) as w, coalesce(period_weights.unseen_share, 0e0) as unseen_share
        from {{ cases }} as cases left join period_weights on {{ mirror_judge.has_label_weight('cases', 'period_weights', group_by) }}
        where cases.y is not null
    ),

    label_moments as (
        select
            {{ keys }}, count(*) as label_count, avg(w * w) as weighting_effect, max(unseen_share) as unseen_share,
            {% for name, one, other in [('var_y', 'y', 'y'), ('var_labeled_f', 'f', 'f'), ('covariance', 'y', 'f')] -%}
            (sum(w * {{ one }} * {{ other }}) - sum(w * {{ one }}) * sum(w * {{ other }}) / sum(w)) / nullif(count(*) - 1, 0) as {{ name }}{{ ',' if not loop.last }}
            {% endfor %}
        from weighted_labels
        group by {{ keys }}
    ),

    judge_weights as (
        select
            label_moments.*,
            case when judged.var_f > 1e-12 and label_count > 1 then {{ mirror_judge.clip('covariance / judged.var_f') }} else 0e0 end as judge_weight
        from label_moments inner join {{ judged }} as judged on {{ same_keys('label_moments', 'judged', group_by) }}
    ),

    residuals as (
        select weighted_labels.*, y - judge_weight * f as residual
        from weighted_labels inner join judge_weights on {{ same_keys('weighted_labels', 'judge_weights', group_by) }}
    ),

    label_means as (
        {{ mirror_judge.mean_intervals('residuals', {'human': 'y'}, group_by, 'prompt_id', differences={'residual': 'residual'}, weight='w') }}
    ),

    period_gaps as (
        select {{ keys }}, var_samp(residual) as var_between
        from (select {{ keys }}, avg(residual) as residual from residuals group by {{ keys }}, stratum) as strata
        group by {{ keys }}
    ),

    label_variances as (
        select *, var_y - 2 * judge_weight * covariance + power(judge_weight, 2) * var_labeled_f as var_residual from judge_weights
    ),

    corrections as (
        select
            judged.*,
            coalesce(label_count, 0) as labeled_count,
            human, human_low, human_high,
            case when label_count >= 30 then judge_weight end as judge_weight,
            case when label_count >= 30 then residual + judge_weight * mean_f end as centre,
            -- Each term is widened by its design effect. Labels that never vary get the interval's own deviation, not zero.
            {{ mirror_judge.z_value() }} * sqrt(
                case when var_residual > 1e-12 then var_residual else power(residual_sd, 2) end
                * (1e0 / label_count - 1e0 / judged_count) * greatest(weighting_effect, residual_count / residual_effective_count)
                + case when var_y > 1e-12 then var_y else power(human_sd, 2) end / judged_count
                * greatest(design_effect, human_count / human_effective_count / weighting_effect)
                -- A period without labels may differ from the one that speaks for it, as those with labels differ from each other, or by 0.1.
                + 2 * power(unseen_share, 2) * greatest(var_between, power(0.1e0, 2))
            ) as reach
        from {{ judged }} as judged
        left join label_means on {{ same_keys('judged', 'label_means', group_by) }}
        left join label_variances on {{ same_keys('judged', 'label_variances', group_by) }}
        left join period_gaps on {{ same_keys('judged', 'period_gaps', group_by) }}
    )

    select *, {{ mirror_judge.clip('centre') }} as corrected, {{ mirror_judge.clip('centre - reach') }} as corrected_low,
        {{ mirror_judge.clip('centre + reach') }} as corrected_high
    from corrections
{% endmacro %}
