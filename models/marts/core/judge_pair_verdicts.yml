models:
  - name: judge_pair_verdicts
    config:
      # A contract cannot name the user's own columns.
      contract: {enforced: "{{ (target.type != 'postgres' and not var('judge_pass_through', none) and not var('judge_segments', none)) | as_bool }}"}
    description: >
      One row per comparison and pair: the verdicts in both orders side by side, and the outcome. Rejected and
      duplicate calls play no part.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_pair_verdicts_grain
          arguments: {columns: [comparison_id, pair_id]}
    columns:
      - {name: comparison_id, data_type: string, description: "{{ doc('judge_comparison_id') }}"}
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: pair_id
        data_type: string
        description: The pair's id, as text.
      - name: verdict_AB
        data_type: string
        description: "The position that won with A shown first: first, second or tie. Repeated calls vote. Null without a verdict."
      - name: verdict_BA
        data_type: string
        description: "The position that won with B shown first: first, second or tie. Repeated calls vote. Null without a verdict."
      - name: outcome
        data_type: string
        description: B or A if that side won in both orders, tie for any other two verdicts, incomplete if one is missing.
      - name: tie_kind
        data_type: string
        description: first_slot_twice, second_slot_twice, tie_twice or tie_once. Null unless the outcome is a tie.
      - name: score_B
        data_type: double
        description: 1 for B, 0.5 for a tie, 0 for A. Null for an incomplete pair, unless its order was random or a floor rule settled it.
      - name: scored_by
        data_type: string
        description: floor if a failed rule set score_B, else judge. Null without a score.
      - name: judge_score_B
        data_type: double
        description: The judge's own score, which the bias and calibration marts use.
      - name: position_randomized
        data_type: boolean
        description: Whether the order of any of the pair's calls was drawn at random.
      - name: is_unmirrored
        data_type: boolean
        description: True if one order was never tried and neither a random order nor a floor rule excuses that.
      - name: calls_AB
        data_type: bigint
        description: Calls with A shown first, judge errors included.
      - name: calls_BA
        data_type: bigint
        description: Calls with B shown first, judge errors included.
      - name: used_calls
        data_type: bigint
        description: Calls with a verdict.
      - name: error_calls
        data_type: bigint
        description: Calls that ended in a judge error.
      - name: repeated_orders
        data_type: int
        description: How many of the two orders have more than one verdict.
      - name: disagreeing_orders
        data_type: int
        description: How many of the two orders have verdicts that differ.
      - name: confidence_AB
        data_type: double
        description: Mean judge_confidence with A shown first.
      - name: confidence_BA
        data_type: double
        description: Mean judge_confidence with B shown first.
      - name: verdict_weight
        data_type: double
        description: Total weight of the used calls.
      - name: weighted_score_B
        data_type: double
        description: Weighted mean over the used calls of probability_B, else of the verdict.
      - name: mean_call_score_B
        data_type: double
        description: B's share of the pair's verdicts, with each call counted once and a tie as half. Null without a verdict.
      - name: judged_at
        data_type: timestamp
        description: Time of the last verdict, in UTC.
      - name: prompt_id
        data_type: string
        description: The prompt, by which intervals are clustered. The pair_id if the input names none.
      - name: segment
        data_type: string
        description: The pair's segment, if given.
      - name: length_a
        data_type: bigint
        description: Length of A's response as given, else in characters.
      - name: length_b
        data_type: bigint
        description: Length of B's response as given, else in characters.
      - name: format_a
        data_type: string
        description: Format of A's response as given, else detected.
      - name: format_b
        data_type: string
        description: Format of B's response as given, else detected.
      - name: has_responses
        data_type: boolean
        description: True if an input gave the text of a response, else null.
      - name: failed_rules_a
        data_type: string
        description: The floor rules that A's response fails, as a list. Empty if it passes, null if it was not checked.
      - name: failed_rules_b
        data_type: string
        description: The same for B's response.
      - name: is_repeated
        data_type: boolean
        description: Whether several calls of one order were merged by vote.
      - name: is_doubtful
        data_type: boolean
        description: Whether the judge flipped, or had a confidence under judge_escalation_confidence.
      - {name: occurred_at, data_type: timestamp, description: "{{ doc('judge_occurred_at') }}"}
      - name: is_tuned_on
        data_type: boolean
        description: Whether the judge's rubric was tuned on this pair's prompt. Its labels then do not check the judge.
      - name: is_flipped
        data_type: boolean
        description: Whether the winner changed with the order, as the judge picked one slot twice. That is verdict_AB = verdict_BA, and not their difference. Null unless both orders have a verdict.
      - name: logged_at
        data_type: timestamp
        description: The latest judged_at of its rows, whether or not they have a verdict.
      - name: cost_usd
        data_type: double
        description: What the judge's calls on this pair cost.
