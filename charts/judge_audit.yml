title: Judge audit
extends: ../templates/filters.yml

queries:
  scorecard: |
    select judge_label as "Judge", replace(check_name, '_', ' ') as "Check", verdict as "Status",
        if(count(*) = 1, min(experiment_id), count(*) || ' comparisons') as "Where", advice as "Advice"
    from {{ queries.checks }}
    group by judge_label, check_name, verdict, advice, severity
    order by severity, verdict, judge_label, check_name
  effects: |
    select check_name, judge_label as label, detail, context,
        effect as estimate, effect_low as low, effect_high as high, verdict as note,
        row_number() over (order by severity, abs(effect) desc, experiment_id, contract_id, comparison_id) as place
    from {{ queries.checks }}
    where source_experiment_id = experiment_id
  position: |
    select judge_label as label, detail, context, position_bias as estimate,
        position_bias_low as low, position_bias_high as high,
        verdict || coalesce(printf('; %.0f%% flip', 100 * flip_rate), '') as note
    from {{ queries.checks }}
    inner join (select comparison_id, position_bias, position_bias_low, position_bias_high, flip_rate from judge_position_bias) as bias
        using (comparison_id)
    where check_name = 'position'
    order by abs(position_bias) desc, comparison_id
  verbosity: select * from {{ queries.effects }} where check_name = 'verbosity' order by place
  format: select * from {{ queries.effects }} where check_name = 'format' order by place
  self_preference: select * from {{ queries.effects }} where check_name = 'self_preference' order by place
  kappa: |
    select judge_model_id || ' · ' || rubric_version as label, concat_ws(' · ', experiment_id, nullif(criterion, 'default')) as detail,
        kappa as estimate, kappa_low as low, kappa_high as high,
        labeled_count || ' labelled' || coalesce(printf('; raters %.2f', inter_rater_kappa), '') as note
    from judge_human_agreement
    where {{ filter('experiment_id', experiment) }} and {{ filter('judge_model_id', judge) }}
    order by kappa, experiment_id, contract_id
  drift: |
    select judge_model_id || ' · ' || rubric_version as label,
        experiment_id || ', after ' || previous_judge_model_id || ' · ' || previous_rubric_version as detail,
        mean_shift as estimate, mean_shift_low as low, mean_shift_high as high, shared_count || ' shared' as note
    from judge_drift
    where {{ filter('experiment_id', experiment) }} and {{ filter('judge_model_id', judge) }}
    order by abs(mean_shift) desc, experiment_id, contract_id
  found: |
    select experiment_id as "Experiment", finding as "Finding"
    from judge_findings
    where {{ filter('experiment_id', experiment) }} and {{ filter('judge_model_id', judge) }}
    order by adjusted_p_value, finding_rank, finding
    limit 10
  findings: |
    select * from {{ queries.found }}
    union all
    select '', 'No slice stands out. Findings need judge_labels, and segments, lengths or formats.'
    where not exists (select 1 from {{ queries.found }})

charts:
  scorecard:
    query: scorecard
    type: table
    title: Scorecard, worst first
    style: {wrap: true, columns: {Judge: {width: 230}, Check: {width: 130}, Status: {width: 120}, Where: {width: 130}}}
  position: &picture
    query: position
    type: custom
    template: intervals
    title: Position
    subtitle: The first slot's share of verdicts, less a half. Left of the line, the judge favours the second slot.
    options: {empty: Not measured. judge_log needs each pair in both orders.}
    style: {min_height: 380, max_height: 380}
  verbosity:
    <<: *picture
    query: verbosity
    title: Verbosity
    subtitle: Excess preference for the longer response; without labels, its win rate less a half.
    options: {empty: "Not measured. Add responses or lengths, and judge_labels."}
  format:
    <<: *picture
    query: format
    title: Format
    subtitle: Excess preference for a format over prose; without labels, its win rate less a half.
    options: {empty: "Not measured. Add responses or formats, and judge_labels."}
  self_preference:
    <<: *picture
    query: self_preference
    title: Self-preference
    subtitle: Excess preference for the side of the judge's own family.
    options: {empty: "Not measured. It needs a model of the judge's family, and judge_labels or a neutral judge."}
  kappa:
    <<: *picture
    query: kappa
    title: Agreement with people, by contract
    subtitle: Cohen's kappa, lowest first. The line is the default limit.
    options: {reference: 0.6, format: ".2f", empty: "Not measured. Add judge_labels."}
  drift:
    <<: *picture
    query: drift
    title: Drift, by change of contract
    subtitle: The mean shift of the score on items that both contracts judged.
    options: {empty: "Not measured. It needs two contracts on the same items."}
  findings:
    query: findings
    type: table
    title: Where the judge departs from people most
    style: {wrap: true, columns: {Experiment: {width: 170}}}

rows: [scorecard, position, verbosity, format, self_preference, kappa, drift, findings]
