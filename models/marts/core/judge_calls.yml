models:
  - name: judge_calls
    config:
      # A contract cannot name the user's own columns.
      contract: {enforced: "{{ (target.type != 'postgres' and not var('judge_pass_through', none) and not var('judge_segments', none)) | as_bool }}"}
    description: >
      One row per row of the log, with its verdict as a position (first or second) and as a side (A or B), and whether it counts. Filter on
      status = 'used' for the calls behind the figures.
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
        description: The pair's id, as text. Null only on a rejected row.
      - name: presentation_order
        data_type: string
        description: AB if A's response was shown first, BA if B's was. Null if unknown.
      - name: judge_choice
        data_type: string
        description: "The position that won: first, second or tie. Null without a verdict or an order."
      - name: winner
        data_type: string
        description: "The side that won: A, B or tie. Null without a verdict."
      - name: status
        data_type: string
        description: >
          used, judge_error (no verdict), floor (a failed rule in place of a call), duplicate (delivered already),
          skipped (its texts have changed) or rejected (unreadable).
      - name: reason
        data_type: string
        description: Why the row is not used or, on a used row, which optional value was dropped. Else null.
      - name: offending_value
        data_type: string
        description: The value that the reason is about, cut to 100 characters.
      - name: judgment_id
        data_type: string
        description: The call's id, if logged.
      - name: judged_at
        data_type: timestamp
        description: When the call was made, in UTC.
      - name: judge_confidence
        data_type: double
        description: The judge's own confidence, from 0 to 1.
      - name: probability_B
        data_type: double
        description: The judge's probability that B is better.
      - name: verdict_weight
        data_type: double
        description: The verdict's weight in weighted_winrate_B. Null counts as 1.
      - name: cost_usd
        data_type: double
        description: What the call cost.
      - name: served_model_id
        data_type: string
        description: The judge's model as the server reported it.
      - name: position_randomized
        data_type: boolean
        description: Whether the order was drawn at random. False if the log does not say.
      - name: few_shot_count
        data_type: bigint
        description: How many worked examples the judge saw.
      - name: text_hash
        data_type: string
        description: The runner's hash of the texts that the judge saw.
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
      - name: fault
        data_type: string
        description: "What is amiss with the call, as a code that no release rewords: error, no_verdict, no_pair_id, unknown_order, no_order, letter, unknown_choice, unknown_winner, contradiction, stale, delivered_already, rival_verdict, or verdict_and_error for a call that is used."
      - {name: occurred_at, data_type: timestamp, description: "{{ doc('judge_occurred_at') }}"}
      - name: planned_pairs
        data_type: bigint
        description: The pairs that a run planned, if it was allowed to stop early.
      - name: is_tuned_on
        data_type: boolean
        description: Whether the judge's rubric was tuned on this pair's prompt.
