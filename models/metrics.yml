# The figures of the Superset dashboard, as dbt metrics. Each is null where a cell mixes comparisons, or series of scores.
semantic_models:
  - name: judge_pair_facts
    # A project with a semantic model must have a time spine, so these are off until they are asked for.
    config: &switch {enabled: "{{ (var('judge_metrics', false) | string | lower == 'true') | as_bool }}"}
    model: ref('judge_pair_facts')
    primary_entity: judge_pair
    defaults: {agg_time_dimension: occurred_on}
    dimensions:
      - {name: occurred_on, expr: day, type: time, type_params: {time_granularity: day}}
      - {name: comparison_id, type: categorical}
      - {name: experiment_id, type: categorical}
      - {name: judge_model_id, type: categorical}
      - {name: model_a, type: categorical}
      - {name: model_b, type: categorical}
      - {name: criterion, type: categorical}
      - {name: segment, type: categorical}
    measures:
      - {name: judge_comparison_count, agg: count_distinct, expr: comparison_id, create_metric: true}
      - {name: judge_pair_count, agg: sum, expr: "1", create_metric: true}
      - {name: judge_pair_points, agg: sum, expr: score_B, create_metric: true}
      - {name: judge_pair_squares, agg: sum, expr: score_B * score_B, create_metric: true}
      - {name: judge_pair_effects, agg: sum, expr: design_effect, create_metric: true}
      - {name: judge_mirrored_count, agg: count, expr: flip, create_metric: true}
      - {name: judge_flip_count, agg: sum, expr: flip, create_metric: true}
      - {name: judge_first_slot_points, agg: sum, expr: first_slot, create_metric: true}

  - name: judge_score_facts
    config: *switch
    model: ref('judge_score_facts')
    primary_entity: judge_item
    defaults: {agg_time_dimension: occurred_on}
    dimensions:
      - {name: occurred_on, expr: day, type: time, type_params: {time_granularity: day}}
      - {name: experiment_id, type: categorical}
      - {name: contract_id, type: categorical}
      - {name: judge_model_id, type: categorical}
      - {name: model, type: categorical}
      - {name: criterion, type: categorical}
      - {name: segment, type: categorical}
    measures:
      - name: judge_series_count
        agg: count_distinct
        expr: md5(experiment_id) || contract_id || md5(model) || criterion
        create_metric: true
      - {name: judge_item_weight, agg: sum, expr: weight, create_metric: true}
      - {name: judge_item_points, agg: sum, expr: weight * score, create_metric: true}
      - {name: judge_item_squares, agg: sum, expr: weight * score * score, create_metric: true}
      - {name: judge_item_effects, agg: sum, expr: weight * weight * design_effect, create_metric: true}
      - {name: judge_item_passes, agg: sum, expr: weight * passed, create_metric: true}

metrics:
  - name: judge_win_rate
    label: Judged win rate
    description: B's win rate, with a tie as half.
    config: *switch
    type: derived
    type_params:
      expr: &mean case when series = 1 then points / nullif(total, 0) end
      metrics: &pairs
        - {name: judge_comparison_count, alias: series}
        - {name: judge_pair_count, alias: total}
        - {name: judge_pair_points, alias: points}
        - {name: judge_pair_squares, alias: squares}
        - {name: judge_pair_effects, alias: effects}

  - name: judge_win_rate_low
    label: Judged win rate, low
    description: The low end of its 95% interval. As in the marts, that adds one win and one loss, each of weight effects / total.
    config: *switch
    type: derived
    type_params:
      expr: &low >-
        case when series = 1 and total > 0 then greatest(case when points >= 0 then 0 end,
        (points + effects / total - 1.96 * sqrt(effects / total
        * (squares + effects / total - power(points + effects / total, 2) / (total + 2 * effects / total))))
        / (total + 2 * effects / total)) end
      metrics: *pairs

  - name: judge_win_rate_high
    label: Judged win rate, high
    description: The high end.
    config: *switch
    type: derived
    type_params:
      expr: &high >-
        case when series = 1 and total > 0 then least(1,
        (points + effects / total + 1.96 * sqrt(effects / total
        * (squares + effects / total - power(points + effects / total, 2) / (total + 2 * effects / total))))
        / (total + 2 * effects / total)) end
      metrics: *pairs

  - name: judge_position_bias
    label: Judge's position bias
    description: On pairs judged in both orders, the share of verdicts for the first slot, minus 0.5.
    config: *switch
    type: derived
    type_params:
      expr: case when judge_comparison_count = 1 then judge_first_slot_points / nullif(judge_mirrored_count, 0) - 0.5 end
      metrics: [judge_comparison_count, judge_first_slot_points, judge_mirrored_count]

  - name: judge_flip_rate
    label: Judge's flip rate
    description: The share of those pairs whose winner changed with the order.
    config: *switch
    type: derived
    type_params:
      expr: case when judge_comparison_count = 1 then judge_flip_count / nullif(judge_mirrored_count, 0) end
      metrics: [judge_comparison_count, judge_flip_count, judge_mirrored_count]

  - name: judge_mean_score
    label: Judged mean score
    description: The weighted mean score, from 0 to 1.
    config: *switch
    type: derived
    type_params:
      expr: *mean
      metrics: &items
        - {name: judge_series_count, alias: series}
        - {name: judge_item_weight, alias: total}
        - {name: judge_item_points, alias: points}
        - {name: judge_item_squares, alias: squares}
        - {name: judge_item_effects, alias: effects}

  - name: judge_mean_score_low
    label: Judged mean score, low
    description: The low end of its 95% interval.
    config: *switch
    type: derived
    type_params:
      expr: *low
      metrics: *items

  - name: judge_mean_score_high
    label: Judged mean score, high
    description: The high end.
    config: *switch
    type: derived
    type_params:
      expr: *high
      metrics: *items

  - name: judge_pass_rate
    label: Judged pass rate
    description: The weighted share of items that pass.
    config: *switch
    type: derived
    type_params:
      expr: case when judge_series_count = 1 then judge_item_passes / nullif(judge_item_weight, 0) end
      metrics: [judge_series_count, judge_item_passes, judge_item_weight]
