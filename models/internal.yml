models:
  - name: stg_judge__labels
    description: "The labels, each as a score from 0 to 1."
  - name: stg_judge__log
    description: "The pairwise log, named, typed and normalised."
  - name: stg_judge__pairs
    description: "The pairs, with their responses reduced to features."
  - name: stg_judge__score_log
    description: "The score log, named, typed and rescaled."
  - name: int_judge__audit_results
    description: "One measurement for each subject and check: its own, or else the latest of its contract from elsewhere."
  - name: int_judge__audit_subjects
    description: "What is audited: each comparison, and each experiment, contract and criterion of scores."
  - name: int_judge__calibration_points
    description: "Each verdict that a label can check: one per order of a pair, one per item."
  - name: int_judge__contract_changes
    description: "Each contract beside its predecessors in one experiment."
  - name: int_judge__monthly_verdicts
    description: "The verdicts that can show a change over time, month by month: those with a label or a repeat."
  - name: int_judge__case_scores
    description: "Scored pairs and items in one shape."
  - name: int_judge__classified_calls
    description: "Each log row with its pair's attributes, its verdict as slot and side, and why it has none."
  - name: int_judge__comparisons
    description: "Each comparison with its ids."
  - name: int_judge__contract_use
    description: "Calls of both tasks, counted once for the marts about contracts."
  - name: int_judge__families
    description: "Every name of a model or a judge, with its family."
  - name: int_judge__irregular_pairs
    description: "Hashes of the pairs that have repeats, or rows that differ in an attribute."
  - name: int_judge__items
    description: "One row per contract and item."
  - name: int_judge__pair_matches
    description: "Each distinct row of judge_pairs, once for every logged pair that it describes."
  - name: int_judge__score_calls
    description: "Each row of the score log, with its status."
  - name: int_judge__assignments
    description: "Which contracts are to judge the pairs of each experiment and pair of models."
  - name: int_judge__decision_members
    description: The comparisons that each decision answers for.
  - name: int_judge__decision_outcomes
    description: "Each decision, from its own evidence alone."
  - name: int_judge__plain_rates
    description: "The plain figures of each comparison and each panel."
  - name: int_judge__decision_rates
    description: "Each decision's rate on its basis."
  - name: int_judge__human_correction
    description: "Prediction-powered inference over the pairs that the judge decides in each decision."
  - name: int_judge__listed_pairs
    description: "The pairs of judge_pairs under the keys of the marts, whether or not they have been judged."
  - name: int_judge__panel_pairs
    description: "Each pair's score from its panel, by each method."
  - name: int_judge__unjudged_floor_pairs
    description: "The pairs that the floor settled and a comparison's judge never saw, each shaped as a call with no verdict."
  - name: int_judge__described_items
    description: "Each item with what people said of it, and the families of its model and judge."
  - name: int_judge__human_verdicts
    description: "What people say of each pair (the net vote) and item (the mean)."
  - name: int_judge__label_matches
    description: "Each label, once for every pair or item that it describes."
  - name: int_judge__labeled_pairs
    description: "The judged pairs that have a label."
  - name: int_judge__rater_agreement
    description: "Kappa among the raters."
  - name: int_judge__labeled_cases
    description: "Labelled pairs and items in one shape."
  - name: int_judge__stored_calls
    description: "The one scan of the log, without its texts."
  - name: int_judge__calls
    description: "Every call, with duplicates marked and one value for each pair attribute."
  - name: int_judge__kept_cases
    description: "The pairs and items whose texts are kept."
  - name: int_judge__standings
    description: "Where each comparison stands among the contracts that judged the same two models."
  - name: int_judge__pools
    description: "The parts of each pool of pairs."
  - name: int_judge__pool_pairs
    description: "The pairs of each pool."
  - name: int_judge__pool_rates
    description: "The plain figures of each pool."
  - name: int_judge__rounds
    description: "Each pair's score with its time, once for each day that it was judged."
  - name: int_judge__rivals
    description: "Each decision beside the others on the same two models."
  - name: int_judge__panel_members
    description: "Each judge model that tried half of the pairs, under its current contract."
  - name: int_judge__gate_better
    description: "The launch gate better."
  - name: int_judge__gate_enough_pairs
    description: "The launch gate enough_pairs."
  - name: int_judge__gate_missing_pairs
    description: "The launch gate missing_pairs."
  - name: int_judge__gate_style
    description: "The launch gate style."
  - name: int_judge__gate_family
    description: "The launch gate family."
  - name: int_judge__gate_people
    description: "The launch gate people."
  - name: int_judge__gate_audit
    description: "The launch gate audit."
  - name: int_judge__gate_other_judges
    description: "The launch gate other_judges."
  - name: int_judge__gate_other_criteria
    description: "The launch gate other_criteria."
  - name: int_judge__gate_panel
    description: "The launch gate panel."
  - name: int_judge__gate_many_candidates
    description: "The launch gate many_candidates."
  - name: int_judge__gate_repeats
    description: "The launch gate repeats."
  - name: int_judge__gate_recent
    description: "The launch gate recent."
  - name: int_judge__gate_repeated_looks
    description: "The launch gate repeated_looks."
  - name: int_judge__call_faults
    description: For each decision, the rows whose faults could hide a loss.
  - name: stg_judge__scales
    description: Each criterion's scale, and whether its scores fit it.
  - name: int_judge__score_matchups
    description: Which two models are compared by their scores, under which contract.
  - name: int_judge__score_differences
    description: B's score less A's on the items that both have.
  - name: int_judge__arenas
    description: The comparisons that make a leaderboard.
  - name: int_judge__battles
    description: Their scored pairs, with the gaps in length and format.
  - name: int_judge__strengths
    description: Each model's strength, in the fit to all pairs and in the jackknife's refits.
  - name: int_judge__style_overlap
    description: Whether a model's strength can be told from its style.
  - name: stg_judge__items
    description: judge_items, typed, with its texts reduced.
  - name: stg_judge__topics
    description: judge_topics, typed.
  - name: int_judge__topic_matches
    description: Each row of judge_topics, once for every labelled case that it describes.
  - name: int_judge__case_labels
    description: People's verdict on each pair and item, targeted labels included.
  - name: int_judge__doubtful_cases
    description: The cases on which a judge is most likely wrong.
  - name: int_judge__cascade_steps
    description: Each pair under each judge that a cascade asked.
  - name: int_judge__cascades
    description: The rate and the savings of each cascade.
  - name: int_judge__style_fits
    description: "The length fit and the balanced rate of each comparison."
  - name: int_judge__refitted_pools
    description: "The deciding pools that need style figures of their own."
  - name: int_judge__style_refits
    description: "The length fit and the balanced rate of those pools."
  - name: int_judge__panels
    description: "Each panel, with its figures by majority."
  - name: int_judge__score_outcomes
    description: "What each comparison of scores shows."
  - name: int_judge__bias_evidence
    description: "Every measurement of a bias."
  - name: int_judge__drift_evidence
    description: "Every sign that a judge has moved."
  - name: int_judge__audit_checks
    description: "Each check of each subject, with its status."
  - name: int_judge__bias_remedies
    description: "What to do about each check of a bias."
  - name: int_judge__trust_remedies
    description: "What to do about drift, agreement, the contract and errors."
  - name: int_judge__precedence
    description: "Which decision on two models has the best claim to be the answer."
  - name: int_judge__generations
    description: "Each set of texts that a pair has had in the log."
  - name: int_judge__case_details
    description: "What the inputs show of each response and its prompt."
  - name: int_judge__suspects
    description: "The responses that no verdict should rest on."
  - name: int_judge__case_segments
    description: "Each case's value in each column of judge_segments."
  - name: int_judge__label_doubts
    description: "Labels that cannot clear a gate."
  - name: int_judge__label_only_criteria
    description: "What people say on a criterion that no judge was asked about."
  - name: int_judge__suspect_pairs
    description: "The pairs of each pool that have a suspect response."
  - name: int_judge__leads
    description: "The decisions whose candidate leads, or trails by less than the margin."
  - name: int_judge__lead_pairs
    description: "Their pairs, with the candidate's score."
  - name: int_judge__failed_pairs
    description: "The pairs that a failed or missing call leaves in doubt."
  - name: int_judge__untried_pairs
    description: "The pairs that a decision should have and has no call for."
  - name: int_judge__latest_rates
    description: "The candidate's rate on the latest pairs."
  - name: int_judge__scenario_missing_lost
    description: "The scenario missing_lost of judge_sensitivity."
  - name: int_judge__scenario_sound_responses
    description: "The scenario sound_responses of judge_sensitivity."
  - name: int_judge__scenario_first_attempt
    description: "The scenario first_attempt of judge_sensitivity."
  - name: int_judge__scenario_distinct_texts
    description: "The scenario distinct_texts of judge_sensitivity."
  - name: int_judge__scenario_each_call_once
    description: "The scenario each_call_once of judge_sensitivity."
  - name: int_judge__claims
    description: "Each decision under each goal."
  - name: int_judge__criteria
    description: "Every criterion on which two models met."
  - name: int_judge__decision_segments
    description: "The candidate's rate in each segment of a decision."
  - name: int_judge__gate_results
    description: "Every gate for every decision and goal."
  - name: int_judge__judge_kin
    description: "The side of each comparison that its judge may favour."
  - name: int_judge__shared_items
    description: "The items that two compared models both have."
  - name: int_judge__shared_texts
    description: "How the texts of those items compare."
  - name: int_judge__item_days
    description: "Each item's score on each day."
  - name: int_judge__score_slices
    description: "The slice of each score comparison that is surest of a loss."
  - name: int_judge__score_subjects
    description: "What the gates for scores are about."
  - name: int_judge__score_gate_results
    description: "Every gate for every subject of scores and goal."
  - name: int_judge__launch_parts
    description: "The decisions and score comparisons behind each launch."
  - name: int_judge__launch_findings
    description: "What the gates say of each launch."
  - name: int_judge__gate_responses
    description: "The launch gate responses."
  - name: int_judge__gate_segments
    description: "The launch gate segments."
  - name: int_judge__gate_log
    description: "The launch gate log."
  - name: int_judge__score_gate_regression
    description: "The gate regression for scores."
  - name: int_judge__score_gate_coverage
    description: "The gate coverage for scores."
  - name: int_judge__score_gate_criteria
    description: "The gate criteria for scores."
  - name: int_judge__score_gate_direction
    description: "The gate direction for scores."
  - name: int_judge__score_gate_same_test
    description: "The gate same_test for scores."
  - name: int_judge__score_gate_responses
    description: "The gate responses for scores."
  - name: int_judge__score_gate_people
    description: "The gate people for scores."
  - name: int_judge__score_gate_segments
    description: "The gate segments for scores."
  - name: int_judge__score_gate_recent
    description: "The gate recent for scores."
  - name: int_judge__score_gate_tail
    description: "The gate tail for scores."
  - name: int_judge__score_gate_minimum
    description: "The gate minimum for scores."
  - name: int_judge__score_gate_audit
    description: "The gate audit for scores."
  - name: int_judge__doubted_battles
    description: "An arena's pairs under each doubt that touches it."
  - name: int_judge__ratings
    description: "Each model's rating in each fit."
  - name: int_judge__rating_doubts
    description: "What a launch's gates would say against each model's place."
  - name: int_judge__sources
    description: "A source is one contract's work on one model or pair of models."
  - name: int_judge__judged_days
    description: "The pairs and items that a judge saw, on their days and in one shape."
  - name: int_judge__listed_days
    description: "The cases of judge_items and judge_pairs, with the day of their traffic and any score that the floor gives them."
  - name: int_judge__floored_days
    description: "The cases that the floor settled without a call."
  - name: int_judge__case_days
    description: "Every scored pair and item on its day."
  - name: int_judge__daily_means
    description: "Each source's day and week."
  - name: int_judge__call_days
    description: "Each source's calls and errors, by day and served model."
  - name: int_judge__series_sources
    description: "The series of each source."
  - name: int_judge__anchors
    description: "The cases that two contracts both scored, where the later one has days of its own."
  - name: int_judge__cells
    description: "Sums for each source, day and segment, on the candidate's side."
  - name: int_judge__watched_days
    description: "One contract and model for each day of a series: the oldest contract that scored half as many cases as any."
  - name: int_judge__bridges
    description: "How each contract of a series maps onto the scale of the first one that it has a bridge to: intercept + slope * score."
  - name: int_judge__judge_changes
    description: "Each day on which a series got another judge: by its contract, or by the model that the server reported."
  - name: int_judge__series_days
    description: "Each day of a series, with its bridge."
  - name: int_judge__segment_days
    description: "The same for each segment."
  - name: int_judge__label_days
    description: "How far people's labels lie from the judge on each day of a series."
  - name: int_judge__measures
    description: "Every line of daily figures that is tested."
  - name: int_judge__day_tests
    description: "The last days of each line against earlier ones, on every day and for each span."
  - name: int_judge__falls
    description: "Each stretch of days over which a line stood below its earlier level, with the test that opened it."
  - name: int_judge__caused_falls
    description: "Each fall with its cause."
  - name: int_judge__fall_alerts
    description: "The falls as alerts."
  - name: int_judge__series
    description: "Each series as it stands: its latest day, model and judge, and whether that day could be tested."
  - name: int_judge__upkeep_alerts
    description: "The alerts that are about the judge and the log, not about a figure that fell."
  - name: int_judge__scenario_sound_only
    description: "The pairs without a suspect response."
  - name: int_judge__label_periods
    description: "Each experiment's periods of traffic, with the random labels that each should have."
  - name: int_judge__period_cases
    description: "Each scored case in each period of traffic."
  - name: int_judge__roster
    description: "The roster for each experiment, criterion and task, with the contracts that its entries mean."
  - name: int_judge__logged_scores
    description: "Each row of the score log with its status, under the contract that made it."
  - name: int_judge__score_steps
    description: "Each item under each stage of a cascade, and whether that stage passes it on."
  - name: int_judge__tuned_cases
    description: "The cases that each contract's rubric was tuned on."
