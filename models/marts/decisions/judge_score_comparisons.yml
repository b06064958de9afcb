models:
  - name: judge_score_comparisons
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, criterion and two models: B's scores against A's, item by item.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_score_comparisons_grain
          arguments: {columns: [experiment_id, contract_id, criterion, model_a, model_b]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: model_a
        data_type: string
        description: A model of judge_baseline_models, or without any the first of the two by name.
      - name: model_b
        data_type: string
        description: The model that is compared with it.
      - name: has_baseline
        data_type: boolean
        description: Whether A is a baseline. If not, a regression only means that A is better.
      - name: shared_items
        data_type: bigint
        description: Items with a score for both.
      - name: wins_B
        data_type: bigint
        description: Those where B scores better.
      - name: wins_A
        data_type: bigint
        description: Those where A does.
      - name: failed_items_A
        data_type: bigint
        description: Items that have a score for B, and only judge errors for A.
      - name: failed_items_B
        data_type: bigint
        description: Items that have a score for A, and only judge errors for B.
      - name: ties
        data_type: bigint
        description: Shared items with equal scores.
      - name: mean_score_A
        data_type: double
        description: A's mean on the shared items, from 0 to 1.
      - name: mean_score_B
        data_type: double
        description: B's mean on them.
      - name: mean_difference
        data_type: double
        description: B's mean less A's. The interval is paired, and clustered by prompt.
      - {name: mean_difference_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: mean_difference_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: raw_difference
        data_type: double
        description: The same on the criterion's own scale.
      - {name: raw_difference_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: raw_difference_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: p_value
        data_type: double
        description: Two-sided, against no difference.
      - name: adjusted_p_value
        data_type: double
        description: p_value times the comparisons of this model B in the experiment.
      - name: margin
        data_type: double
        description: The loss that counts as none, from 0 to 1.
      - name: decision
        data_type: string
        description: >-
          B_better, A_better, equivalent, inconclusive or insufficient_data. It is insufficient_data if the models share under 30
          prompts, or if over a fifth of the items failed for one of them. The same holds if they had different judges or rubrics, so a
          change of judge is never mistaken for a change of model.
      - name: is_regression
        data_type: boolean
        description: Whether the whole interval is below 0.
      - name: is_non_inferior
        data_type: boolean
        description: Whether there is enough data, and the whole interval is above minus the margin.
      - name: is_firm_regression
        data_type: boolean
        description: Whether it is a regression by adjusted_p_value too. A gate over several criteria reads this.
      - name: could_failures_change_it
        data_type: boolean
        description: Whether the items that failed for one model could change the decision.
      - name: headline
        data_type: string
        description: The answer in a sentence.
      - name: report
        data_type: string
        description: The answer with its figures, on the criterion's own scale, or why there is none.
      - name: figures
        data_type: string
        description: The report without its headline.
      - name: lack
        data_type: string
        description: "Why there is no decision, as a code: no_score, no_direction, other_contract, no_shared_item, few_prompts or many_failures. Null if there is one."
      - {name: answer_rank, data_type: bigint, description: "{{ doc('judge_answer_rank') }}"}
      - name: human_corrected_difference
        data_type: double
        description: The difference as people would give it, from the judge and their labels. Null without 30 labels on each model's shared items.
      - {name: human_corrected_difference_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: human_corrected_difference_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: comparison_id
        data_type: string
        description: Stable id of the comparison, as in judge_score_gates.
      - name: is_part
        data_type: boolean
        description: Whether the criterion is a weighted part of a checklist, so that the total decides in its place.
      - name: is_likely_loss
        data_type: boolean
        description: Whether a loss is likely, though not shown. It holds a check of this criterion alone under no_regression.
