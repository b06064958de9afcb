# What releases have promised. Add to it, and never take away.
make_targets: build test test-spark test-versions test-live lint benchmark benchmark-spark demo-seeds help test-long
make_arguments: LOG PAIRS LABELS SCORES FORMAT VARS ONLY OUTPUT ITEMS TOPICS KEEP_TEXT
vars: judge_audit_severity judge_baseline_models judge_choice_letters judge_confidence_level judge_csv_encoding judge_decision_basis
  judge_equivalence_margin judge_floor_rules judge_launch_experiments judge_limits judge_max_rejected_share judge_max_unmirrored_share
  judge_min_pairs judge_model_families judge_pass_threshold judge_roster judge_score_range judge_weights judge_log judge_log_columns
  judge_log_format judge_pairs judge_pairs_columns judge_pairs_format judge_labels judge_labels_columns judge_labels_format
  judge_score_log judge_score_log_columns judge_score_log_format judge_criteria judge_escalation judge_escalation_confidence
  judge_feedback_scores judge_floating_models judge_keep_text judge_label_target judge_max_cases judge_pinned_models judge_random_sample
  judge_rater_tolerance judge_repeated_looks judge_score_margin judge_sheet judge_waived_gates judge_items judge_items_columns
  judge_items_format judge_topics judge_topics_columns judge_topics_format judge_accepted_alerts judge_anchors judge_label_period_days
  judge_launch_goal judge_core_only judge_models judge_primary_criteria judge_segments judge_today judge_prompts_columns
formats: alpaca_eval arena_hard battles deepeval fastchat_pair fastchat_single inspect judgebench langfuse otel promptfoo
  ragas
macros:
  partial_slope: relation, y, x, control, group_by=[], cluster_by=none
  cohen_kappa: relation, judged, reference, group_by=[], cluster_by=none
  mean_intervals: relation, shares={}, group_by=[], cluster_by=none, differences={}, shifts={}, weight=none, totals={}
  response_format: text
  length_controlled_winrate: relation, score_B='score_B', length_a='length_a', length_b='length_b', group_by=[], cluster_by=none
  model_family: name
  position_bias: relation, group_by=[], cluster_by=none, verdict_AB='verdict_AB', verdict_BA='verdict_BA', randomized='false',
    shifts={}
  format_spread: relation, score='score', format='format', content='content_id', group_by=[]
  excess_preference: relation, trait_side, reference='human_choice', score_B='score_B', group_by=[], cluster_by=none
  longer_side: length_a='length_a', length_b='length_b'
  formatted_side: format_a='format_a', format_b='format_b'
  own_family_side: judge_family='judge_family', family_a='family_a', family_b='family_b'
  mirror_pivot: relation, pair_by=['pair_id'], order='presentation_order', choice='judge_choice'
  verdict_from_text: text
  compare_contracts: previous_contract_id, contract_id
  compare_strategies: pairs, true_winrate_B, position_bias, seed, runs=200, tolerance=0.05
  simulate_judgments: pairs, true_winrate_B, position_bias, seed, runs=1, pairs_per_prompt=1, prompt_correlation=0
  style_balanced_winrate: relation, score_B='score_B', length_a='length_a', length_b='length_b', format_a='format_a', format_b='format_b',
    group_by=[], cluster_by=none
  bradley_terry: relation, model_a='model_a', model_b='model_b', score_B='score_B', group_by=[], cluster_by=none, length_gap='0',
    format_gap='0', max_steps=1000
  appears_in_both_orders: model, pair_by=['pair_id'], order='presentation_order', randomized='false', max_share=none
  ready_to_ship: model, experiment_id=none, fail_on='not_ready', criterion=none
  no_score_regression: model, experiment_id=none, criterion=none, fail_on='regression'
  ready_to_launch: model, experiment_id=none
marts:
  judge_alerts: alert_id:varchar series_id:varchar experiment_id:varchar criterion:varchar task:varchar model:varchar incumbent_model:varchar
    kind:varchar cause:varchar segment_by:varchar segment:varchar first_day:date opened_on:date closed_on:date is_open:boolean
    is_accepted:boolean figure_before:double figure_after:double figure_now:double message:varchar remedy:varchar answer_rank:bigint
  judge_audit: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar task:varchar check_name:varchar effect:double
    effect_low:double effect_high:double effect_limit:double observations:bigint status:varchar is_mitigated:boolean source_experiment_id:varchar
    advice:varchar measure:varchar
  judge_calibration_history: contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar task:varchar month:date call_count:bigint labeled_verdicts:bigint kappa:double kappa_low:double kappa_high:double
    kappa_change:double kappa_margin:double shared_count:bigint mean_shift:double mean_shift_low:double mean_shift_high:double
    has_kappa_moved:boolean has_shifted:boolean reason:varchar
  judge_calls: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar pair_id:varchar presentation_order:varchar
    judge_choice:varchar winner:varchar status:varchar reason:varchar offending_value:varchar judgment_id:varchar judged_at:timestamp
    judge_confidence:double probability_B:double verdict_weight:double cost_usd:double served_model_id:varchar position_randomized:boolean
    few_shot_count:bigint text_hash:varchar prompt_id:varchar segment:varchar length_a:bigint length_b:bigint format_a:varchar
    format_b:varchar has_responses:boolean failed_rules_a:varchar failed_rules_b:varchar fault:varchar occurred_at:timestamp
    planned_pairs:bigint is_tuned_on:boolean
  judge_case_labels: experiment_id:varchar criterion:varchar task:varchar model_a:varchar model_b:varchar pair_id:varchar
    model:varchar item_id:varchar label_number:bigint rater_id:varchar human_score:double is_targeted:boolean labeled_at:timestamp
    human_verdict:varchar
  judge_cases: experiment_id:varchar criterion:varchar task:varchar model_a:varchar model_b:varchar pair_id:varchar model:varchar
    item_id:varchar prompt:varchar response_a:varchar response_b:varchar reference:varchar response:varchar rationales:varchar
    is_labeled:boolean is_flipped:boolean is_queued:boolean case_count:bigint comments:varchar context:varchar
  judge_contracts: contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar judge_family:varchar
    first_used_at:timestamp last_used_at:timestamp experiment_count:bigint call_count:bigint error_rate:double cost_usd:double
    served_model_count:bigint is_pinned:boolean unpinned_reason:varchar is_calibrated:boolean last_calibrated_at:timestamp
  judge_daily_scores: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    model:varchar criterion:varchar day:date scored_items:bigint mean_score:double week_items:bigint week_mean_score:double
    week_mean_score_low:double week_mean_score_high:double earlier_mean_score:double has_changed:boolean reason:varchar series_id:varchar
    bridged_mean_score:double scale_contract_id:varchar
  judge_daily_winrates: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar day:date scored_pairs:bigint winrate_B:double
    week_pairs:bigint week_winrate_B:double week_winrate_B_low:double week_winrate_B_high:double earlier_winrate_B:double
    has_changed:boolean reason:varchar series_id:varchar candidate_model:varchar bridged_winrate:double scale_contract_id:varchar
  judge_decision_slices: decision_id:varchar experiment_id:varchar criterion:varchar candidate_model:varchar incumbent_model:varchar
    comparison_id:varchar is_other_way:boolean candidate_side:varchar dimension:varchar slice:varchar segment_by:varchar scored_pairs:bigint
    slice_winrate:double winrate:double winrate_low:double winrate_high:double is_flagged:boolean
  judge_decisions: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar is_primary:boolean candidate_model:varchar
    incumbent_model:varchar decision:varchar winning_model:varchar is_candidate_worse:boolean is_ready_to_ship:boolean basis:varchar
    winrate_B:double winrate_B_low:double winrate_B_high:double corrected_winrate_B:double corrected_winrate_B_low:double
    corrected_winrate_B_high:double tie_rate:double naive_winrate_B_a_first:double naive_winrate_B_b_first:double total_pairs:bigint
    scored_pairs:bigint pairs_needed:bigint pairs_still_needed:bigint caveats:varchar report:varchar blocking_gates:varchar
    waived_gates:varchar headline:varchar next_step:varchar figures:varchar lack:varchar candidate_side:varchar winrate:double
    winrate_low:double winrate_high:double corrected_winrate:double corrected_winrate_low:double corrected_winrate_high:double
    winrate_shown_first:double winrate_shown_second:double answer_rank:bigint
  judge_disagreements: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar task:varchar comparison_id:varchar model_a:varchar model_b:varchar pair_id:varchar model:varchar item_id:varchar
    segment:varchar judge_verdict:varchar human_verdict:varchar judge_score:double human_score:double fits_position:boolean
    fits_verbosity:boolean fits_format:boolean fits_self_preference:boolean is_targeted:boolean length_gap:varchar format:varchar
    family:varchar prompt_topic:varchar failure_topic:varchar consistent_biases:varchar is_tuned_on:boolean
  judge_drift: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar task:varchar changed_field:varchar previous_contract_id:varchar previous_judge_model_id:varchar previous_rubric_version:varchar
    previous_prompt_template_hash:varchar is_succession:boolean shared_count:bigint mean_before:double mean_after:double mean_shift:double
    mean_shift_low:double mean_shift_high:double spread_ratio:double verdict_change_rate:double verdict_change_rate_low:double
    verdict_change_rate_high:double kappa_before:double kappa_after:double kappa_drop:double kappa_drop_low:double kappa_drop_high:double
    reason:varchar
  judge_ensemble_winrates: comparison_id:varchar experiment_id:varchar model_a:varchar model_b:varchar criterion:varchar method:varchar
    judge_count:bigint family_count:bigint total_pairs:bigint scored_pairs:bigint scored_prompts:bigint winrate_B:double winrate_B_low:double
    winrate_B_high:double effective_pairs:double effective_prompts:double score_deviation:double agreement:double cost_usd:double
    reason:varchar calls_saved:bigint cost_saved_usd:double
  judge_failure_clusters: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar task:varchar topic:varchar disagreement_count:bigint share_of_disagreements:double example_ids:varchar
    fix:varchar
  judge_findings: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar task:varchar finding_rank:bigint dimension:varchar slice:varchar labeled_count:bigint disagreement_rate:double
    disagreement_rate_low:double disagreement_rate_high:double rest_disagreement_rate:double adjusted_p_value:double finding:varchar
  judge_floor: experiment_id:varchar model_a:varchar model_b:varchar criterion:varchar side:varchar model:varchar rule_name:varchar
    total_pairs:bigint checked_responses:bigint failures:bigint failure_rate:double calls_saved:bigint reason:varchar task:varchar
  judge_format_bias: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar format:varchar format_pairs:bigint format_win_rate:double
    format_win_rate_low:double format_win_rate_high:double reference_pairs:bigint excess_format_preference:double excess_format_preference_low:double
    excess_format_preference_high:double reason:varchar
  judge_head_to_head: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar model_a:varchar model_b:varchar component:bigint predicted_winrate_B:double predicted_winrate_B_low:double
    predicted_winrate_B_high:double scored_pairs:bigint observed_winrate_B:double observed_winrate_B_low:double observed_winrate_B_high:double
    is_misfit:boolean reason:varchar
  judge_human_agreement: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar task:varchar labeled_count:bigint compared_count:bigint agreement:double kappa:double kappa_low:double
    kappa_high:double inter_rater_kappa:double mirror_kappa:double accuracy_AB:double accuracy_BA:double accuracy_both:double
    correlation:double mean_absolute_error:double reason:varchar
  judge_human_corrected_winrates: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar scored_pairs:bigint labeled_pairs:bigint
    judge_winrate_B:double human_winrate_B:double human_winrate_B_low:double human_winrate_B_high:double judge_weight:double
    human_corrected_winrate_B:double human_corrected_winrate_B_low:double human_corrected_winrate_B_high:double status:varchar
    reason:varchar
  judge_label_queue: experiment_id:varchar criterion:varchar task:varchar model_a:varchar model_b:varchar pair_id:varchar
    model:varchar item_id:varchar queue_rank:bigint reason:varchar
  judge_launch_gates: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar gate:varchar gate_order:bigint status:varchar
    evidence:varchar remedy:varchar caveat:varchar
  judge_launch_goals: launch_id:varchar experiment_id:varchar incumbent_model:varchar candidate_model:varchar goal:varchar
    criterion:varchar is_chosen_goal:boolean has_pairs:boolean has_scores:boolean verdict:varchar is_ready_to_ship:boolean
    blocking_gates:varchar waived_gates:varchar headline:varchar reason:varchar next_step:varchar objections:varchar caveats:varchar
    criterion_count:bigint answer_rank:bigint planned_pairs:bigint reached_pairs:bigint chance_of_win:double stop_reason:varchar
  judge_launches: launch_id:varchar experiment_id:varchar incumbent_model:varchar candidate_model:varchar goal:varchar verdict:varchar
    is_ready_to_ship:boolean blocking_gates:varchar waived_gates:varchar headline:varchar reason:varchar next_step:varchar
    objections:varchar caveats:varchar has_pairs:boolean has_scores:boolean criterion_count:bigint answer_rank:bigint planned_pairs:bigint
    reached_pairs:bigint chance_of_win:double stop_reason:varchar
  judge_leaderboard: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar model:varchar component:bigint rating:double rating_low:double rating_high:double rank:bigint rank_best:bigint
    rank_worst:bigint scored_pairs:bigint status:varchar style_controlled_rating:double style_controlled_rating_low:double
    style_controlled_rating_high:double human_rating:double human_rating_low:double human_rating_high:double human_rank:bigint
    human_rank_correlation:double has_misfit:boolean failed_checks:varchar reason:varchar answer_rank:bigint doubts:varchar
    provisional:boolean is_first_alone:boolean headline:varchar
  judge_pair_verdicts: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar pair_id:varchar verdict_AB:varchar verdict_BA:varchar
    outcome:varchar tie_kind:varchar score_B:double scored_by:varchar judge_score_B:double position_randomized:boolean is_unmirrored:boolean
    calls_AB:bigint calls_BA:bigint used_calls:bigint error_calls:bigint repeated_orders:integer disagreeing_orders:integer
    confidence_AB:double confidence_BA:double verdict_weight:double weighted_score_B:double mean_call_score_B:double judged_at:timestamp
    prompt_id:varchar segment:varchar length_a:bigint length_b:bigint format_a:varchar format_b:varchar has_responses:boolean
    failed_rules_a:varchar failed_rules_b:varchar is_repeated:boolean is_doubtful:boolean occurred_at:timestamp is_tuned_on:boolean
  judge_panel_members: panel_id:varchar comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar
    rubric_version:varchar prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar
  judge_panel_slices: panel_id:varchar experiment_id:varchar model_a:varchar model_b:varchar criterion:varchar dimension:varchar
    slice:varchar scored_pairs:bigint winrate_B:double winrate_B_low:double winrate_B_high:double
  judge_panel_verdicts: panel_id:varchar experiment_id:varchar model_a:varchar model_b:varchar criterion:varchar pair_id:varchar
    score_B:double scored_by:varchar votes:bigint votes_B:bigint votes_A:bigint prompt_id:varchar segment:varchar judged_at:timestamp
    occurred_at:timestamp
  judge_position_bias: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar method:varchar measured_pairs:bigint complete_pairs:bigint
    position_bias:double position_bias_low:double position_bias_high:double flip_rate:double flip_rate_low:double flip_rate_high:double
    slot_share:double slot_share_low:double slot_share_high:double first_slot_flips:bigint second_slot_flips:bigint p_value:double
    confidence_shift:double confidence_shift_low:double confidence_shift_high:double repeat_disagreement_rate:double status:varchar
    reason:varchar
  judge_queue: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar pair_id:varchar presentation_order:varchar
    reason:varchar attempts:bigint
  judge_rater_replacement: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar task:varchar tested_raters:bigint winning_rate:double advantage_probability:double can_replace_raters:boolean
    reason:varchar
  judge_reconciliation: experiment_id:varchar model:varchar criterion:varchar filename:varchar is_agreed:boolean reported_passes:bigint
    our_passes:bigint disputed_passes:bigint reported_mean:double our_mean:double reported_count:bigint our_count:bigint reported_status:varchar
    our_status:varchar pooled_runs:bigint gap_to_pool:double is_unlike_pool:boolean reason:varchar
  judge_row_accounting: input_name:varchar status:varchar reason:varchar row_count:bigint example_value:varchar
  judge_score_bias: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar bias:varchar effect:double effect_low:double effect_high:double observations:bigint reference:varchar
    best_format:varchar worst_format:varchar rendering_variance:double is_same_family:boolean reason:varchar
  judge_score_comparisons: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar model_a:varchar model_b:varchar has_baseline:boolean shared_items:bigint wins_B:bigint wins_A:bigint
    failed_items_A:bigint failed_items_B:bigint ties:bigint mean_score_A:double mean_score_B:double mean_difference:double
    mean_difference_low:double mean_difference_high:double raw_difference:double raw_difference_low:double raw_difference_high:double
    p_value:double adjusted_p_value:double margin:double decision:varchar is_regression:boolean is_non_inferior:boolean is_firm_regression:boolean
    could_failures_change_it:boolean headline:varchar report:varchar figures:varchar lack:varchar answer_rank:bigint human_corrected_difference:double
    human_corrected_difference_low:double human_corrected_difference_high:double comparison_id:varchar
  judge_score_gates: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar gate:varchar gate_order:bigint status:varchar
    evidence:varchar remedy:varchar caveat:varchar
  judge_score_queue: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    model:varchar criterion:varchar item_id:varchar reason:varchar attempts:bigint
  judge_score_summary: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    model:varchar criterion:varchar total_items:bigint scored_items:bigint labeled_items:bigint error_calls:bigint mean_score:double
    mean_score_low:double mean_score_high:double mean_human_score:double mean_human_score_low:double mean_human_score_high:double
    mean_length_adjusted_score:double mean_length_adjusted_score_low:double mean_length_adjusted_score_high:double reason:varchar
    mean_raw_score:double mean_raw_score_low:double mean_raw_score_high:double pass_rate:double pass_rate_low:double pass_rate_high:double
    human_corrected_mean:double human_corrected_mean_low:double human_corrected_mean_high:double floor_items:bigint scale_low:double
    scale_high:double lower_is_better:boolean
  judge_scores: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    model:varchar criterion:varchar item_id:varchar score:double human_score:double length_adjusted_score:double used_calls:bigint
    error_calls:bigint judged_at:timestamp prompt_id:varchar segment:varchar content_id:varchar length:bigint format:varchar
    position_randomized:boolean score_with_reference:boolean few_shot_count:bigint reason:varchar scored_by:varchar judge_score:double
    failed_rules:varchar has_passed:boolean occurred_at:timestamp settled_by:varchar is_tuned_on:boolean
  judge_segment_winrates: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar segment:varchar scored_pairs:bigint corrected_winrate_B:double
    corrected_winrate_B_low:double corrected_winrate_B_high:double rest_winrate_B:double p_value:double adjusted_p_value:double
    is_flagged:boolean reason:varchar segment_by:varchar
  judge_self_preference: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar judge_family:varchar family_a:varchar family_b:varchar
    is_same_family:boolean own_side:varchar reference:varchar reference_pairs:bigint self_preference:double self_preference_low:double
    self_preference_high:double own_side_gap:double own_side_gap_low:double own_side_gap_high:double reason:varchar
  judge_sensitivity: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar candidate_model:varchar incumbent_model:varchar
    scenario:varchar winrate:double winrate_low:double winrate_high:double pairs_touched:bigint does_lead_hold:boolean is_loss_ruled_out:boolean
  judge_series: series_id:varchar experiment_id:varchar criterion:varchar task:varchar model:varchar incumbent_model:varchar
    contract_id:varchar first_day:date last_day:date day_count:bigint overdue_on:date earlier_mean:double week_mean:double
    status:varchar reason:varchar
  judge_suspect_responses: experiment_id:varchar criterion:varchar task:varchar model_a:varchar model_b:varchar pair_id:varchar
    model:varchar item_id:varchar side:varchar kind:varchar
  judge_thresholds: experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar prompt_template_hash:varchar
    criterion:varchar threshold:double true_positives:bigint false_positives:bigint false_negatives:bigint true_negatives:bigint
    accuracy:double baseline_accuracy:double f1:double is_best_accuracy:boolean is_best_f1:boolean reason:varchar human_threshold:double
  judge_verbosity_bias: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar pairs_with_lengths:bigint matched_pairs:bigint
    unmatched_pairs:bigint mean_length_a:double mean_length_b:double matched_winrate_B:double matched_winrate_B_low:double
    matched_winrate_B_high:double longer_win_rate:double longer_win_rate_low:double longer_win_rate_high:double matched_agreement:double
    unmatched_agreement:double reference_pairs:bigint excess_longer_preference:double excess_longer_preference_low:double
    excess_longer_preference_high:double length_controlled_winrate_B:double length_controlled_winrate_B_low:double length_controlled_winrate_B_high:double
    length_control_status:varchar style_balanced_winrate_B:double style_balanced_winrate_B_low:double style_balanced_winrate_B_high:double
    balanced_pairs:double pairs_with_formats:bigint mean_length_gap:double mean_format_gap:double reason:varchar
  judge_winrate_history: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar day:date new_pairs:bigint scored_pairs:bigint
    corrected_winrate_B:double anytime_low:double anytime_high:double
  judge_winrates: comparison_id:varchar experiment_id:varchar contract_id:varchar judge_model_id:varchar rubric_version:varchar
    prompt_template_hash:varchar model_a:varchar model_b:varchar criterion:varchar total_pairs:bigint complete_pairs:bigint
    scored_pairs:bigint scored_prompts:bigint effective_prompts:double floor_pairs:bigint unmirrored_pairs:bigint wins_B:bigint
    wins_A:bigint ties:bigint mirror_winrate_B:double mirror_winrate_A:double tie_rate:double corrected_winrate_B:double corrected_winrate_B_low:double
    corrected_winrate_B_high:double effective_pairs:double score_deviation:double decisive_winrate_B:double naive_winrate_B_a_first:double
    naive_winrate_B_b_first:double worst_case_winrate_B:double best_case_winrate_B:double weighted_winrate_B:double used_calls:bigint
    error_calls:bigint judge_error_rate:double status:varchar reason:varchar
commands:
  build: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose --output
  check: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose --output --experiment --criterion
    --fail-on
  sql: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose
  publish: --db --to --schema --keep-text
  dashboard: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose --port
  report: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose --to --experiment --criterion
    --judge
  label: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose --port --to --rater
  judge: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose --judge --log-dir --template
    --system --rubric-version --temperature --seed --logprobs --few-shot --refresh-examples --embedding-model --concurrency
    --max-calls --max-tokens --token-field --timeout --dry-run --output --until-decided --rubric --anchors --trace
  score: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose --rubric --formats --judge
    --log-dir --template --system --rubric-version --temperature --seed --logprobs --few-shot --refresh-examples --embedding-model
    --concurrency --max-calls --max-tokens --token-field --timeout --dry-run --output --anchors --trace
  explain: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose --to --judge --of --embedding-model
  monitor: log --pairs --labels --scores --items --topics --format --vars --db --keep-text --verbose --output --experiment
    --notify
  compare: --prompts --model-a --model-b --system-a --system-b --all --rubric --judge --log-dir --template --system --temperature
    --seed --concurrency --max-tokens --token-field --timeout --dry-run --rubric-version --logprobs --few-shot --refresh-examples
    --embedding-model --max-calls --anchors --trace --output log --pairs --labels --scores --items --topics --format --vars
    --db --keep-text --verbose
  tune: --rubric --teacher --to --max-calls --criterion --judge --log-dir --template --system --temperature --seed --concurrency
    --max-tokens --token-field --timeout --dry-run --output log --pairs --labels --scores --items --topics --format --vars
    --db --keep-text --verbose
  init: files --labels --vars --to --force
  demo: folder --serve --port
