# SQL for PostgreSQL. $name stands for a term, or for a file of datasets/. No name is quoted, so its case never matters.
terms:
  comparison: >-
    concat(experiment_id, ': ', model_b, ' against ', model_a, ', ', nullif(criterion, 'default') || ', ',
    'by ', judge_model_id, ' #', left(comparison_id, 6))
  # Two judges on the same cases are not twice the evidence, so a cell that mixes series has no figure.
  if_unmixed: case when min(series) = max(series) then
  total: nullif(sum(weight), 0)
  mean: sum(weight * score) / $total
  # As in the marts, the interval adds one win and one loss, so that five wins in five are not a certainty.
  effective: power($total, 2) / sum(weight * weight * design_effect)
  centre: ($effective * $mean + 1) / ($effective + 2)
  square: ($effective * sum(weight * score * score) / $total + 1) / ($effective + 2)
  margin: 1.96 * sqrt(($square - power($centre, 2)) / ($effective + 2))
  # Penalties can take a score below 0.
  low: case when $centre - $margin < 0 and min(score) >= 0 then 0 else $centre - $margin end
  high: case when $centre + $margin > 1 then 1 else $centre + $margin end

# Where the table that a dataset `reads` is absent, it has the rows of `otherwise`.
datasets:
  pairs:
    sql: $pairs
    metrics:
      <<: &win_rate
        Pairs: {sql: $if_unmixed count(*) end, format: ",d"}
        Win rate: {sql: $if_unmixed $mean end, format: .1%}
        Low: {sql: $if_unmixed $low end, format: .1%}
        High: {sql: $if_unmixed $high end, format: .1%}
      Position bias: {sql: $if_unmixed avg(first_slot) - 0.5 end, format: +.1%}
      Flip rate: {sql: $if_unmixed avg(flip) end, format: .1%}
  columns:
    sql: $columns
  splits:
    sql: $splits
    metrics: *win_rate
  scores:
    sql: $scores
    metrics:
      Items: {sql: $if_unmixed count(*) end, format: ",d"}
      Mean score: {sql: $if_unmixed $mean end, format: .3f}
      Low: {sql: $if_unmixed $low end, format: .3f}
      High: {sql: $if_unmixed $high end, format: .3f}
      Pass rate: {sql: $if_unmixed sum(weight * passed) / $total end, format: .1%}
  # Superset draws nothing while a required filter has no choice, so scores offer one too.
  choices:
    sql: >-
      select experiment_id, judge_model_id, $comparison as comparison, scored_pairs from judge_winrates
      union select experiment_id, judge_model_id, 'None: scores only', 0 from judge_score_summary
    metrics:
      Pairs: {sql: max(scored_pairs), format: ",d"}
  launches:
    reads: judge_launches
    sql: select experiment_id, headline, next_step, answer_rank from judge_launches
    otherwise: >-
      select '' as experiment_id, 'This schema has no judge_launches. The core alone decides no launch.' as headline,
      '' as next_step, 0 as answer_rank
  alerts:
    reads: judge_alerts
    sql: select experiment_id, opened_on, message, answer_rank from judge_alerts where is_open
    otherwise: >-
      select '' as experiment_id, '' as opened_on,
      'This schema has no judge_alerts. The core alone raises no alert.' as message, 0 as answer_rank
  build:
    reads: judge_publication
    sql: >-
      select coalesce(to_char(built_at at time zone 'UTC', 'YYYY-MM-DD HH24:MI "UTC"'), 'By dbt') as built,
      to_char(published_at at time zone 'UTC', 'YYYY-MM-DD HH24:MI "UTC"') as published from judge_publication
    otherwise: select 'Not recorded' as built, 'Not recorded' as published

labels:
  built: Built
  comparison: Comparison
  contract: Judge
  criterion: Criterion
  experiment_id: Experiment
  headline: Answer
  message: What happened
  model: Model
  next_step: Next step
  opened_on: Opened
  published: Published
  split_by: Column
  split_value: Value
