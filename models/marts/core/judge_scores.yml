models:
  - name: judge_scores
    config:
      # A contract cannot name the user's own columns.
      contract: {enforced: "{{ (target.type != 'postgres' and not var('judge_pass_through', none) and not var('judge_segments', none)) | as_bool }}"}
    description: >
      One row per contract and item. Scores are rescaled to 0..1, with higher as better.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_scores_grain
          arguments: {columns: [experiment_id, contract_id, model, criterion, item_id]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - name: model
        data_type: string
        description: The model whose response was scored, or unknown.
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: item_id
        data_type: string
        description: The item's id, as text.
      - name: score
        data_type: double
        description: The judge's mean score, or 0 if the response broke a floor rule.
      - name: human_score
        data_type: double
        description: The raters' mean score. Null without a label.
      - name: length_adjusted_score
        data_type: double
        description: The score less the verbosity effect, as if the item were of typical length. It is clipped to 0..1.
      - name: used_calls
        data_type: bigint
        description: Calls with a score.
      - name: error_calls
        data_type: bigint
        description: Calls whose score was missing or out of range.
      - name: judged_at
        data_type: timestamp
        description: Time of the last call, in UTC.
      - name: prompt_id
        data_type: string
        description: The prompt, by which intervals are clustered. The item_id if the input names none.
      - name: segment
        data_type: string
        description: The item's segment. This and the columns after it are null if not given, or if the item's rows disagree.
      - name: content_id
        data_type: string
        description: Shared by renderings of the same content.
      - name: length
        data_type: bigint
        description: The response's length as given, else in characters.
      - name: format
        data_type: string
        description: The response's format as given, else detected.
      - name: position_randomized
        data_type: boolean
        description: Whether the harness says that it shuffled what the judge saw.
      - name: score_with_reference
        data_type: boolean
        description: Whether the harness says that the judge saw a reference answer.
      - name: few_shot_count
        data_type: bigint
        description: How many worked examples the harness says that the judge saw.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
      - name: scored_by
        data_type: string
        description: judge, code or floor. Null without a score.
      - name: judge_score
        data_type: double
        description: The judge's own mean score, even if the response broke a floor rule.
      - name: failed_rules
        data_type: string
        description: The floor rules that the response broke.
      - name: has_passed
        data_type: boolean
        description: Whether the score reaches the criterion's pass threshold.
      - {name: occurred_at, data_type: timestamp, description: "{{ doc('judge_occurred_at') }}"}
      - name: settled_by
        data_type: string
        description: In a cascade, the judge whose score counts. Null outside a cascade.
      - name: is_tuned_on
        data_type: boolean
        description: Whether the judge's rubric was tuned on this item's prompt. Its labels then do not check the judge.
      - name: trials
        data_type: bigint
        description: The trials that have a score. The score is their mean.
      - name: passed_trials
        data_type: bigint
        description: How many of those reach the pass threshold. Null without a score.
      - name: weight
        data_type: double
        description: What the item counts for in its criterion's mean, where the average item counts 1.
      - name: item_name
        data_type: string
        description: The name that the harness gives the case, if it has one.
      - name: cost_usd
        data_type: double
        description: What the judge's calls on this item cost.
