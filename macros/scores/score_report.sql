{# The decision and the texts of judge_score_comparisons, from the columns of its last steps. #}

{% macro score_decision(shift) -%}
    case
        when mean_difference_low + {{ shift }} > 0 then 'B_better'
        when mean_difference_high + {{ shift }} < 0 then 'A_better'
        when mean_difference_low + {{ shift }} >= -margin and mean_difference_high + {{ shift }} <= margin then 'equivalent'
        else 'inconclusive'
    end
{%- endmacro %}


{% macro raw_difference() -%}
    {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] -%}
        (high - low) * if(lower_is_better, -mean_difference{{ other }}, mean_difference{{ own }}) as raw_difference{{ own }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{% macro score_headline() -%}
    coalesce('On ' || nullif(criterion, 'default') || ': ', '') || case
        when is_regression and has_baseline then 'Regression: ' || model_b || ' is worse than ' || model_a || '.'
        when lack is not null then 'No decision on ' || model_b || ' against ' || model_a || ': ' || lack || '.'
        when decision = 'A_better' then model_a || ' is better than ' || model_b || '.'
        when decision = 'B_better' then model_b || ' is better than ' || model_a || '.'
        when decision = 'equivalent' then model_b || ' and ' || model_a || ' are equivalent.'
        else 'No clear difference between ' || model_b || ' and ' || model_a || '.'
    end
{%- endmacro %}


{% macro score_report() -%}
    {%- set number, counted, whole = mirror_judge.plain_number, mirror_judge.counted, mirror_judge.whole_number -%}
    concat_ws(
        ' ',
        {{ mirror_judge.score_headline() }},
        'On ' || {{ counted('shared_items', 'shared item') }} || ', ' || model_b || ' scores ' || {{ number(mirror_judge.on_own_scale('mean_score_B')) }}
        || ' and ' || model_a || ' ' || {{ number(mirror_judge.on_own_scale('mean_score_A')) }} || ', on a scale from ' || {{ number('low') }}
        || ' to ' || {{ number('high') }} || if(lower_is_better, ' where lower is better.', '.'),
        'The difference is ' || {{ number('raw_difference') }} || ' ({{ '%g' | format(100 * mirror_judge.setting('judge_confidence_level')) }}% interval '
        || {{ number('raw_difference_low') }} || ' to ' || {{ number('raw_difference_high') }} || ').',
        case when lack is null and decision = 'inconclusive' then
            'A loss of ' || {{ number('(high - low) * margin') }} || if(is_non_inferior, ' is ruled out.', ' is not ruled out: score more items.')
        end,
        case when is_regression and not adjusted_p_value < {{ mirror_judge.significance_level() }} then 'Among this many comparisons it may be chance.' end,
        case when failed_items > 0 then
            'Scoring failed for ' || model_b || ' alone on ' || {{ counted('failed_items_B', 'item') }} || ', and for ' || model_a || ' alone on '
            || {{ whole('failed_items_A') }} || if(could_failures_change_it, ', which could change the answer: score them again.', '.')
        end,
        case when is_same_contract and items_A + items_B > 2 * listed_items then
            'Left out, as only one model has the item_id: ' || {{ counted('items_A + items_B - 2 * listed_items', 'item') }} || '.'
        end,
        case
            when not is_same_contract then 'Score both with one judge and rubric.'
            when judge_model_id = 'unknown' then 'The log names no judge, so check that both runs had the same one.'
        end,
        case when not has_baseline then 'To test for a regression, name the present model in judge_baseline_models.' end,
        case when not has_baseline and model_count > 30 then 'Without that, only the first 30 of ' || {{ whole('model_count') }} || ' models by name are compared.' end
    )
{%- endmacro %}
