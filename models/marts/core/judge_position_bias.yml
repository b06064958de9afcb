models:
  - name: judge_position_bias
    description: >
      One row per comparison: how far the judge favours the response that it reads first, or second.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_position_bias_grain
          arguments: {columns: [comparison_id]}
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
      - name: method
        data_type: string
        description: >-
          paired (both orders) or unpaired (one recorded random order per pair), whichever has more pairs. Null if neither can be
          had.
      - name: measured_pairs
        data_type: bigint
        description: Pairs behind position_bias.
      - name: complete_pairs
        data_type: bigint
        description: Pairs behind flip_rate.
      - name: position_bias
        data_type: double
        description: The share of verdicts for the response shown first, a tie as half, minus 0.5. Negative if the judge favours the second.
      - {name: position_bias_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: position_bias_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: flip_rate
        data_type: double
        description: Share of complete pairs where the judge picked the same position in both orders.
      - {name: flip_rate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: flip_rate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: slot_share
        data_type: double
        description: >-
          Share of pairs that the order decides, as the audit grades it. flip_rate if paired, else twice the size of
          position_bias.
      - {name: slot_share_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: slot_share_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: first_slot_flips
        data_type: bigint
        description: Pairs where the response shown first won in both orders.
      - name: second_slot_flips
        data_type: bigint
        description: Pairs where the response shown second won in both orders.
      - name: p_value
        data_type: double
        description: Chance of so lopsided a result from a judge that is only noisy. McNemar's test, or a z-test if unpaired.
      - name: confidence_shift
        data_type: double
        description: On pairs won in both orders, confidence with the winner first minus with the winner second.
      - {name: confidence_shift_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: confidence_shift_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: repeat_disagreement_rate
        data_type: double
        description: Of the orders of a pair that were judged more than once, the share whose verdicts differ.
      - name: status
        data_type: string
        description: ok, or not_measured where there is no position_bias.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
