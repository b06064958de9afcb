models:
  - name: judge_floor
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per model and floor rule, for each comparison of pairs and each criterion of scores. A response that fails a
      rule loses without a judge. The rules are those of judge_floor_rules, and those that a log reports in failed_rule.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_floor_grain
          arguments: {columns: [experiment_id, model_a, model_b, criterion, side, model, rule_name]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: side
        data_type: string
        description: A or B. Null for scores, as are model_a and model_b.
      - name: model
        data_type: string
        description: The model whose responses were checked.
      - name: rule_name
        data_type: string
        description: The rule's name.
      - name: total_pairs
        data_type: bigint
        description: The pairs, or the items, in all inputs. Each rule repeats it, so do not sum it.
      - name: checked_responses
        data_type: bigint
        description: The side's responses whose text or length is known. Each rule repeats it, so do not sum it.
      - name: failures
        data_type: bigint
        description: Those that fail the rule.
      - name: failure_rate
        data_type: double
        description: Failures as a share of the checked responses.
      - name: calls_saved
        data_type: bigint
        description: Calls per judge that were not made. A pair counts under its first failure alone, so the column adds up.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
      - name: task
        data_type: string
        description: pairwise for pairs, or pointwise for scores.
