title: LLM judges

# `params` are Superset's own, as the export of a chart shows them.
kinds:
  table: &table {viz_type: table, query_mode: aggregate, show_cell_bars: false, color_pn: false, allow_render_html: false, row_limit: 1000}
  list: &list {<<: *table, query_mode: raw, order_by_cols: ['["answer_rank", true]'], table_timestamp_format: "%Y-%m-%d"}

# A row is 12 wide. A height is in steps of 8 pixels.
rows:
  - height: 44
    charts:
      - title: Launches, over all judges and days
        width: 7
        dataset: launches
        filters: [Experiment]
        params: {<<: *list, all_columns: [experiment_id, headline, next_step]}
      - title: Open alerts
        width: 5
        dataset: alerts
        filters: [Experiment]
        params: {<<: *list, all_columns: [experiment_id, opened_on, message]}
  - height: 17
    charts:
      - title: The comparison in the next two charts
        width: 12
        dataset: pairs
        filters: [Experiment, Judge, Date, Comparison]
        params: &comparisons {<<: *table, groupby: [comparison], metrics: [Pairs, Win rate, Low, High, Position bias, Flip rate]}
  - height: 44
    charts:
      - title: Win rate by day, with its 95% interval
        width: 7
        dataset: pairs
        filters: [Experiment, Judge, Date, Comparison]
        params:
          viz_type: echarts_timeseries_line
          x_axis: day
          time_grain_sqla: P1D
          metrics: [High, Win rate, Low]
          y_axis_format: .0%
          y_axis_bounds: [0, 1]
          truncateYAxis: true
          x_axis_time_format: "%b %d"
          markerEnabled: true
          markerSize: 5
          rich_tooltip: true
          showTooltipTotal: false
          annotation_layers:
            - {name: Even, annotationType: FORMULA, value: "0.5", style: dashed, color: "#888888", width: 1, show: true, showMarkers: false}
      - title: Win rate by the column that you pick
        width: 5
        dataset: splits
        filters: [Experiment, Judge, Date, Comparison, Column]
        params: {<<: *table, groupby: [split_by, split_value], metrics: [Pairs, Win rate, Low, High]}
  - height: 38
    charts:
      - title: Win rate and position bias of each comparison
        width: 12
        dataset: pairs
        filters: [Experiment, Judge, Date]
        params: *comparisons
  - height: 38
    charts:
      - title: Scores, from 0 to 1
        width: 12
        dataset: scores
        filters: [Experiment, Judge, Date]
        params: {<<: *table, groupby: [experiment_id, model, criterion, contract], metrics: [Items, Mean score, Low, High, Pass rate]}
  - height: 16
    charts:
      - title: Age of these figures
        width: 12
        dataset: build
        filters: []
        params: {<<: *table, query_mode: raw, all_columns: [built, published]}

colors: {Win rate: "#1f5fa8", Low: "#b4c9e2", High: "#b4c9e2"}

# A filter with `first_by` or `default` needs exactly one value. The first starts at the greatest by that metric.
filters:
  Experiment: {dataset: choices, column: experiment_id}
  Judge: {dataset: choices, column: judge_model_id, after: [Experiment]}
  Date: {}
  Comparison: {dataset: choices, column: comparison, after: [Experiment, Judge], first_by: Pairs}
  Column: {dataset: columns, column: split_by, default: segment}
