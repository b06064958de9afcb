title: Decision
extends: ../templates/filters.yml

variables:
  candidate: {input: select, options: {query: candidates}}

queries:
  candidates: select distinct candidate_model from judge_decisions order by 1
  chosen: |
    select *, if(model_b = 'unknown', 'model B', model_b) as label, 'against ' || if(model_a = 'unknown', 'model A', model_a) as detail,
        concat_ws(' · ', experiment_id, nullif(criterion, 'default'), nullif(judge_model_id, 'unknown'), nullif(nullif(rubric_version, 'unknown'), 'ensemble')) as context,
        row_number() over (order by scored_pairs desc, experiment_id, winrate_B desc, comparison_id) as place
    from judge_decisions
    where {{ filter('experiment_id', experiment) }} and {{ filter('candidate_model', candidate) }}
        and {{ filter('judge_model_id', judge) }} and (is_primary or coalesce({{ judge }}, '') <> '')
  # A panel has no segments or history of its own, so those show its largest member.
  focus: |
    select winrates.comparison_id, concat_ws(' · ', label, winrates.experiment_id, nullif(winrates.criterion, 'default'), nullif(winrates.judge_model_id, 'unknown')) as detail
    from {{ queries.chosen }}
    inner join judge_winrates as winrates using (experiment_id, model_a, model_b, criterion)
    order by place, winrates.comparison_id = chosen.comparison_id desc, winrates.scored_pairs desc, winrates.comparison_id
    limit 1
  flags: |
    select count(*) <= 4 as is_short, count(*) between 5 and 14 as is_medium, count(*) > 14 as is_long
    from {{ queries.chosen }}
  reports: |
    select experiment_id as "Experiment", report || coalesce(' Caveats: ' || caveats, '') as "Report", place
    from {{ queries.chosen }} where place <= 3
    union all
    select '', 'No pairwise verdicts match. They come from judge_log.', 0 where not exists (select 1 from {{ queries.chosen }})
    order by place
  rates: |
    select label, detail, context, corrected_winrate_B as estimate, corrected_winrate_B_low as low,
        corrected_winrate_B_high as high, naive_winrate_B_a_first as a_first, naive_winrate_B_b_first as b_first,
        replace(decision, '_', ' ') || if(is_ready_to_ship, ', ready to ship', '') as note
    from {{ queries.chosen }}
    order by place
  outcomes:
    sql: |
      select label || ' ' || detail as "B against A", concat_ws(' · ', winrates.experiment_id, nullif(winrates.criterion, 'default'), winrates.judge_model_id)
              || coalesce(' · ' || nullif(winrates.rubric_version, 'unknown'), '') as "Experiment and judge",
          wins_B as "B wins", ties as "Ties", wins_A as "A wins",
          mirror_winrate_B as "B share", winrates.tie_rate as "Tie share", mirror_winrate_A as "A share"
      from {{ queries.chosen }}
      inner join judge_winrates as winrates using (experiment_id, model_a, model_b, criterion)
      where chosen.contract_id in (winrates.contract_id, 'ensemble')
      order by place, 2
    formats: {B wins: integer, Ties: integer, A wins: integer, B share: percent, Tie share: percent, A share: percent}
  segments: |
    select segment as label, detail, corrected_winrate_B as estimate, corrected_winrate_B_low as low,
        corrected_winrate_B_high as high, scored_pairs || ' pairs' || if(is_flagged, ', differs from the rest', '') as note
    from judge_segment_winrates inner join {{ queries.focus }} using (comparison_id)
    order by is_flagged desc, estimate, segment
  segment_flags: select count(*) <= 9 as is_short, count(*) > 9 as is_long from {{ queries.segments }}
  history: |
    select detail, day::varchar as day, day - min(day) over () as days, corrected_winrate_B as rate, anytime_low, anytime_high
    from judge_winrate_history inner join {{ queries.focus }} using (comparison_id)
    order by days

charts:
  reports:
    query: reports
    type: table
    title: Reports on the three largest comparisons
    style: {wrap: true, columns: {place: {visible: false}, Experiment: {width: 170}}}
  rates_short: &rates
    query: rates
    type: custom
    template: intervals
    title: B's corrected win rate, a tie as half
    subtitle: The letters mark what judging with A first, or with B first, would have said alone.
    options: {reference: 0.5, format: ".1%", empty: No pair is scored. judge_log needs each pair in both orders.}
    style: {min_height: 300, max_height: 300}
  rates_medium: {<<: *rates, style: {min_height: 760, max_height: 760}}
  rates_long: {<<: *rates, style: {min_height: 2420, max_height: 2420}}
  outcomes:
    query: outcomes
    type: table
    title: Wins, ties and losses in both orders
    subtitle: Compare B's share with A's, never with 50%. A panel is shown by its members.
    style: {wrap: true}
  segments_few: &segments
    query: segments
    type: custom
    template: intervals
    title: By segment, for the first comparison above
    options: {reference: 0.5, format: ".1%", empty: No segments. Add a segment column to judge_log or judge_pairs.}
    style: {min_height: 370, max_height: 370}
  segments_many: {<<: *segments, style: {min_height: 780, max_height: 780}}
  history:
    query: history
    type: custom
    template: history
    title: Day by day, for the first comparison above
    subtitle: The band is the anytime interval, which stays valid however often you look.
    style: {aspect_ratio: 3.5}

rows:
  - reports
  - {visible: {query: flags, column: is_short}, rows: [rates_short]}
  - {visible: {query: flags, column: is_medium}, rows: [rates_medium]}
  - {visible: {query: flags, column: is_long}, rows: [rates_long]}
  - outcomes
  - {visible: {query: segment_flags, column: is_short}, rows: [segments_few]}
  - {visible: {query: segment_flags, column: is_long}, rows: [segments_many]}
  - history
