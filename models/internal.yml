models:
  - name: stg_judge__items
    description: "judge_items, typed, with its texts reduced."
  - name: stg_judge__labels
    description: "The labels, each as a score from 0 to 1."
  - name: stg_judge__log
    description: "The pairwise log, named, typed and normalised."
  - name: stg_judge__pairs
    description: "The pairs, with their responses reduced to features."
  - name: stg_judge__scales
    description: "Each criterion's scale, and whether its scores fit it."
  - name: stg_judge__score_log
    description: "The score log, named, typed and rescaled."
  - name: stg_judge__topics
    description: "judge_topics, typed."
  - name: int_judge__calls
    description: "Every call."
  - name: int_judge__case_labels
    description: "What people say of each pair (the choice of most, else the net vote) and item (the mean)."
  - name: int_judge__classified_calls
    description: "Each log row with its pair's attributes, its verdict as a side, and as a code, why it has none."
  - name: int_judge__comparisons
    description: "Ids and families are worked out once per comparison, not once per call."
  - name: int_judge__irregular_pairs
    description: "The few pairs that are more than a call in each order."
  - name: int_judge__items
    description: "One row per contract and item, with people's score."
  - name: int_judge__label_matches
    description: "Each label, once for every pair or item that it describes."
  - name: int_judge__label_periods
    description: "Each experiment's periods of traffic, with the random labels that each should have."
  - name: int_judge__listed_pairs
    description: "The pairs of judge_pairs under the keys of the marts, whether or not they have been judged."
  - name: int_judge__logged_scores
    description: "Each row of the score log with its status, under the contract that made it."
  - name: int_judge__messages
    description: "Every sentence that a mart shows."
  - name: int_judge__orders
    description: "One row per pair and order."
  - name: int_judge__pair_matches
    description: "Each distinct row of judge_pairs, once for every logged pair that it describes."
  - name: int_judge__roster
    description: "The roster for each experiment, criterion and task."
  - name: int_judge__runs
    description: "The runs of each model, in order."
  - name: int_judge__score_calls
    description: "Each row of the score log, and each checklist's total."
  - name: int_judge__score_steps
    description: "Each item under each stage of a cascade that has tried it."
  - name: int_judge__stored_calls
    description: "The one scan of the log, without its texts."
  - name: int_judge__topic_matches
    description: "Each row of judge_topics, once for every labelled case that it describes."
  - name: int_judge__totals
    description: "The total of each checklist, as one more score of the item: the points earned over those that could be."
  - name: int_judge__trials
    description: "The items that have several rows, with their trials summed up."
  - name: int_judge__unjudged_floor_pairs
    description: "The pairs that the floor settled and a comparison's judge never saw."
  - name: int_judge__audit_checks
    description: "Each check of each subject: its status, and whether the decision corrects for it."
    config: &beyond_the_core {enabled: "{{ not var('judge_core_only', false) }}"}
  - name: int_judge__audit_results
    description: "One measurement for each subject and check: its own, or else the latest of its contract from elsewhere."
    config: *beyond_the_core
  - name: int_judge__audit_subjects
    description: "What is audited: each comparison, and each experiment, contract and criterion of scores."
    config: *beyond_the_core
  - name: int_judge__bias_evidence
    description: "Every measurement of a bias."
    config: *beyond_the_core
  - name: int_judge__drift_evidence
    description: "Every sign that a judge has moved: from the contract before it, or from its own earlier months."
    config: *beyond_the_core
  - name: int_judge__judge_kin
    description: "The side of each comparison that its judge may favour: the judge itself, as named or as served, or else the only one of its family."
    config: *beyond_the_core
  - name: int_judge__style_fits
    description: "The length fit and the balanced rate of each comparison."
    config: *beyond_the_core
  - name: int_judge__calibration_points
    description: "Each verdict that a label can check: one for each order of a pair, else one for the pair or item."
    config: *beyond_the_core
  - name: int_judge__contract_changes
    description: "Each contract beside its predecessors in one experiment."
    config: *beyond_the_core
  - name: int_judge__monthly_verdicts
    description: "The verdicts that can show a change over time, month by month: those with a label or a repeat."
    config: *beyond_the_core
  - name: int_judge__kept_cases
    description: "The cases whose texts are kept: the labelled ones first, those that broke or were fixed, those to label, the flipped and the queued, then a fixed random sample."
    config: *beyond_the_core
  - name: int_judge__checks
    description: "Every gate for every claim and goal, with its status."
    config: *beyond_the_core
  - name: int_judge__criteria
    description: "Every criterion on which two models met, by any kind of evidence, as seen from each of them in turn."
    config: *beyond_the_core
  - name: int_judge__leads
    description: "Each claim under each goal."
    config: *beyond_the_core
  - name: int_judge__are_cases_sound
    description: "Does the claim survive the doubts about its responses, and about repeats?"
    config: *beyond_the_core
  - name: int_judge__do_others_agree
    description: "Can the judge be believed, by what people and other judges say?"
    config: *beyond_the_core
  - name: int_judge__is_any_part_lost
    description: "Is any part lost?"
    config: *beyond_the_core
  - name: int_judge__is_claim_shown
    description: "Is the claim shown, allowing for every try?"
    config: *beyond_the_core
  - name: int_judge__is_evidence_whole
    description: "Does the claim survive the cases that failed or are missing?"
    config: *beyond_the_core
  - name: int_judge__is_judge_fair
    description: "Can the judge be believed, by its own biases?"
    config: *beyond_the_core
  - name: int_judge__is_test_the_same
    description: "Did both models take the same test?"
    config: *beyond_the_core
  - name: int_judge__call_faults
    description: "What the calls behind each claim on pairs show: faults that could hide a loss, contradictions, and each order by itself."
    config: *beyond_the_core
  - name: int_judge__claim_styles
    description: "The gain of each claim on pairs at equal lengths, and with style balanced."
    config: *beyond_the_core
  - name: int_judge__claim_words
    description: "The names and figures that any sentence about a claim may use."
    config: *beyond_the_core
  - name: int_judge__claims
    description: "Each claim from its own evidence alone."
    config: *beyond_the_core
  - name: int_judge__contrasts
    description: "Each case of each claim, with the candidate's gain on it."
    config: *beyond_the_core
  - name: int_judge__gains
    description: "Each claim's gain on its basis."
    config: *beyond_the_core
  - name: int_judge__human_correction
    description: "The gain of each claim as people would give it."
    config: *beyond_the_core
  - name: int_judge__item_contrasts
    description: "The items of each claim on scores, with the two models side by side."
    config: *beyond_the_core
  - name: int_judge__item_tallies
    description: "What only the items of a claim on scores can show."
    config: *beyond_the_core
  - name: int_judge__likely_losses
    description: "The tests for a likely loss in each claim on scores: of its mean, and of three tails that a level mean may hide."
    config: *beyond_the_core
  - name: int_judge__members
    description: "The claims on pairs, each with the comparisons that it answers for."
    config: *beyond_the_core
  - name: int_judge__plain_gains
    description: "Every claim, with its cases counted and its gain as they were judged."
    config: *beyond_the_core
  - name: int_judge__score_matchups
    description: "The claims on scores: which two models are compared under which contract."
    config: *beyond_the_core
  - name: int_judge__suites
    description: "Each launch on scores with all of its criteria pooled, and how its candidate stands among the others for the same place."
    config: *beyond_the_core
  - name: int_judge__doubts
    description: "Every doubt about a claim, as the cases that it touches and what they would be if it were true."
    config: *beyond_the_core
  - name: int_judge__estimates
    description: "The gain of each claim under each doubt, and in each of its groups."
    config: *beyond_the_core
  - name: int_judge__groups
    description: "The parts of each claim that must not be lost, with a row for each of their cases: its segments, and its latest cases."
    config: *beyond_the_core
  - name: int_judge__missing_cases
    description: "The pairs of each claim that have a failed or missing call, which here goes against the candidate."
    config: *beyond_the_core
  - name: int_judge__repeated_cases
    description: "The cases of each claim that may count one thing twice, or that were tried again, under three scenarios."
    config: *beyond_the_core
  - name: int_judge__uneven_tries
    description: "The items on which two models did not have the same effort."
    config: *beyond_the_core
  - name: int_judge__label_doubts
    description: "Labels that may count against a launch, but cannot clear one: a row for each such labelled pair of a comparison."
    config: *beyond_the_core
  - name: int_judge__label_only_criteria
    description: "What people say of two models on a criterion that no judge was asked about."
    config: *beyond_the_core
  - name: int_judge__labeled_cases
    description: "Labelled pairs and items in one shape."
    config: *beyond_the_core
  - name: int_judge__labeled_pairs
    description: "The judged pairs that have a label."
    config: *beyond_the_core
  - name: int_judge__rater_agreement
    description: "Kappa over every two labels of one pair or item: for two raters, Cohen's own."
    config: *beyond_the_core
  - name: int_judge__costs
    description: "What the candidate's responses cost and how long they took, over the incumbent's, on the cases where both are known."
    config: *beyond_the_core
  - name: int_judge__launch_findings
    description: "What the gates say of each launch."
    config: *beyond_the_core
  - name: int_judge__launch_parts
    description: "The claims behind each launch, under each goal: once for the whole launch, and once for their own criterion."
    config: *beyond_the_core
  - name: int_judge__remarks
    description: "What a reader must know about a launch although it blocks nothing."
    config: *beyond_the_core
  - name: int_judge__arenas
    description: "The comparisons of each contract and criterion in which some model met two others."
    config: *beyond_the_core
  - name: int_judge__battles
    description: "The scored pairs of each arena."
    config: *beyond_the_core
  - name: int_judge__doubted_battles
    description: "An arena's pairs as they would be under each doubt that touches it."
    config: *beyond_the_core
  - name: int_judge__rating_doubts
    description: "What a launch's gates would say against each model's place."
    config: *beyond_the_core
  - name: int_judge__ratings
    description: "Each model's rating and range of rank in each of those fits."
    config: *beyond_the_core
  - name: int_judge__strengths
    description: "The fits of each arena: the judge's, the judge's with terms for style, people's, and the judge's under each doubt."
    config: *beyond_the_core
  - name: int_judge__anchors
    description: "The cases that two contracts both scored, where the later one has days of its own."
    config: *beyond_the_core
  - name: int_judge__bridges
    description: "How each contract of a series maps onto the scale of the first one that it has a bridge to: intercept + slope * score."
    config: *beyond_the_core
  - name: int_judge__caused_falls
    description: "Each fall with its cause."
    config: *beyond_the_core
  - name: int_judge__cells
    description: "Sums for each source, day and segment, on the candidate's side."
    config: *beyond_the_core
  - name: int_judge__day_tests
    description: "A t-test of the last days of each line against earlier ones, on every day and for each span."
    config: *beyond_the_core
  - name: int_judge__fall_alerts
    description: "The falls as alerts."
    config: *beyond_the_core
  - name: int_judge__falls
    description: "Each stretch of days over which a line stood below its earlier level, with the test that opened it."
    config: *beyond_the_core
  - name: int_judge__judge_changes
    description: "Each day on which a series got another judge: by its contract, or by the model that the server reported."
    config: *beyond_the_core
  - name: int_judge__measures
    description: "Every line of daily figures that is tested."
    config: *beyond_the_core
  - name: int_judge__segment_days
    description: "Each segment's part of each day of a series, on the series' scale."
    config: *beyond_the_core
  - name: int_judge__series
    description: "Each series as it stands: its latest day, model and judge, and whether that day could be tested."
    config: *beyond_the_core
  - name: int_judge__series_days
    description: "Each day of a series, with its bridge."
    config: *beyond_the_core
  - name: int_judge__series_sources
    description: "The series of each source."
    config: *beyond_the_core
  - name: int_judge__upkeep_alerts
    description: "The alerts that are about the judge and the log, not about a figure that fell."
    config: *beyond_the_core
  - name: int_judge__assignments
    description: "Which contracts are to judge the pairs of each matchup."
    config: *beyond_the_core
  - name: int_judge__cascades
    description: "Each matchup's rate from the last judge that scored each pair, and what asking every judge would have taken on top."
    config: *beyond_the_core
  - name: int_judge__call_days
    description: "Each source's calls and errors, by day and served model."
    config: *beyond_the_core
  - name: int_judge__cascade_steps
    description: "Under judge_escalation: ambiguous, each pair under each judge of the roster, and whether that judge passes it on."
    config: *beyond_the_core
  - name: int_judge__case_details
    description: "What the inputs show of each response and its prompt."
    config: *beyond_the_core
  - name: int_judge__case_scores
    description: "Each contract's score of each pair and item, in one shape."
    config: *beyond_the_core
  - name: int_judge__case_segments
    description: "Each case's value in each column of judge_segments."
    config: *beyond_the_core
  - name: int_judge__contract_use
    description: "Calls of both tasks, counted once for the marts about contracts."
    config: *beyond_the_core
  - name: int_judge__daily_means
    description: "Each source's mean on each day, and over the last seven days with a clustered interval."
    config: *beyond_the_core
  - name: int_judge__failed_pairs
    description: "The pairs that a failed or missing call leaves in doubt, with what their sound calls give each side."
    config: *beyond_the_core
  - name: int_judge__floored_days
    description: "The cases that the floor settled without a call."
    config: *beyond_the_core
  - name: int_judge__generations
    description: "Each set of texts that a pair has had in the log, with what its calls said of it."
    config: *beyond_the_core
  - name: int_judge__item_days
    description: "Each item's score on each day that it was scored."
    config: *beyond_the_core
  - name: int_judge__judged_days
    description: "The pairs and items that a judge saw, on their days and in one shape."
    config: *beyond_the_core
  - name: int_judge__listed_days
    description: "The cases of judge_items and judge_pairs, and those that a log reports as failed without a call, with the day of their traffic and any score that the floor gives them."
    config: *beyond_the_core
  - name: int_judge__panel_pairs
    description: "Each pair's score from its panel, by each method."
    config: *beyond_the_core
  - name: int_judge__sources
    description: "A source is one contract's work on one model or pair of models."
    config: *beyond_the_core
  - name: int_judge__standings
    description: "Where each comparison stands among the contracts that judged the same two models, and the panel that it is a member of."
    config: *beyond_the_core
  - name: int_judge__suspects
    description: "The responses that no verdict should rest on, each under one kind of fault."
    config: *beyond_the_core
  - name: int_judge__untried_pairs
    description: "The pairs that a contract or a panel has no call for: listed in judge_pairs, rejected, or tried by another contract alone."
    config: *beyond_the_core
  - name: int_judge__case_values
    description: "The own values and other marks of each case."
    config: *beyond_the_core
  - name: int_judge__latest_cases
    description: "The latest cases of each claim."
    config: *beyond_the_core
  - name: int_judge__prompt_groups
    description: "Each group of prompts beside the rest of its claim."
    config: *beyond_the_core
  - name: int_judge__run_groups
    description: "The groups of each run that favour the candidate."
    config: *beyond_the_core
  - name: int_judge__group_findings
    description: "The groups of prompts that are lost, or that carry the result."
    config: *beyond_the_core
