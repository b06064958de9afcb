title: Data health
extends: ../templates/filters.yml

queries:
  accounting:
    sql: |
      select input_name as "Input", replace(status, '_', ' ') as "Status", row_count as "Rows",
          coalesce(reason, '') as "Reason", coalesce(example_value, '') as "Example"
      from judge_row_accounting
      order by input_name, row_count desc
    formats: {Rows: integer}
  comparisons: |
    select *, concat_ws(' · ', experiment_id, nullif(criterion, 'default'), nullif(model_b || ' against ' || model_a, 'unknown against unknown'), judge_model_id, nullif(rubric_version, 'unknown')) as label
    from judge_winrates
    where {{ filter('experiment_id', experiment) }} and {{ filter('judge_model_id', judge) }}
  unmirrored_found: |
    select label as "Comparison", unmirrored_pairs as "Pairs that lack an order", total_pairs as "All pairs"
    from {{ queries.comparisons }}
    where unmirrored_pairs > 0
    order by 2 desc, 1
  unmirrored:
    sql: |
      select * from {{ queries.unmirrored_found }}
      union all
      select 'None: no pair in judge_log lacks an order.', null, null where not exists (select 1 from {{ queries.unmirrored_found }})
    formats: {Pairs that lack an order: integer, All pairs: integer}
  errors: |
    select judge_label as label, detail, context, effect as estimate, effect_low as low, effect_high as high,
        verdict || ', of ' || observations || ' calls' as note
    from {{ queries.checks }}
    where check_name = 'judge_health'
    order by effect desc, experiment_id, contract_id, comparison_id
  queue_found: |
    select experiment_id || ' · ' || judge_model_id as "Experiment and judge", replace(reason, '_', ' ') as "Reason", count(*) as "Calls"
    from judge_queue
    where {{ filter('experiment_id', experiment) }} and {{ filter('judge_model_id', judge) }}
    group by all
    order by 3 desc, 1, 2
  queue:
    sql: |
      select * from {{ queries.queue_found }}
      union all
      select 'Nothing is queued. New pairs come from judge_pairs.', null, null where not exists (select 1 from {{ queries.queue_found }})
    formats: {Calls: integer}
  cost_found: |
    select experiment_id || ' · ' || judge_model_id as "Experiment and judge", count(cost_usd) as "Calls with a cost",
        round(sum(cost_usd), 2) as "Cost"
    from judge_calls
    where cost_usd is not null and status <> 'duplicate' and {{ filter('experiment_id', experiment) }} and {{ filter('judge_model_id', judge) }}
    group by all
    order by 3 desc, 1
  cost:
    sql: |
      select * from {{ queries.cost_found }}
      union all
      select 'No costs. Add a cost_usd column to judge_log.', null, null where not exists (select 1 from {{ queries.cost_found }})
    formats: {Calls with a cost: integer, Cost: currency_full}

charts:
  accounting: {query: accounting, type: table, title: What became of every row, subtitle: Over all experiments and judges., style: {wrap: true}}
  unmirrored: {query: unmirrored, type: table, title: Pairs that lack an order, style: {wrap: true}}
  errors:
    query: errors
    type: custom
    template: intervals
    title: Judge errors, as a share of calls
    subtitle: Highest first. The line is the default limit.
    options: {reference: 0.05, format: ".1%", empty: No calls match. They come from judge_log or judge_score_log.}
    style: {min_height: 380, max_height: 380}
  queue: {query: queue, type: table, title: Calls still to make, style: {wrap: true}}
  cost: {query: cost, type: table, title: Cost, style: {wrap: true}}

rows: [accounting, unmirrored, errors, queue, cost]
