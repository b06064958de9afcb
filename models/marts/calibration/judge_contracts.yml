models:
  - name: judge_contracts
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per contract, over both tasks and all experiments.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_contracts_grain
          arguments: {columns: [contract_id]}
    columns:
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - name: judge_family
        data_type: string
        description: The judge's family, from its name, or unknown.
      - name: first_used_at
        data_type: timestamp
        description: Time of the first call, in UTC. Null without judged_at.
      - name: last_used_at
        data_type: timestamp
        description: Time of the last call, in UTC. Null without judged_at.
      - name: experiment_count
        data_type: bigint
        description: Experiments that used it.
      - name: call_count
        data_type: bigint
        description: Calls, judge errors included.
      - name: error_rate
        data_type: double
        description: Share of them that were judge errors.
      - name: cost_usd
        data_type: double
        description: Total of the logged costs. Null if none is logged.
      - name: served_model_count
        data_type: bigint
        description: Distinct values of served_model_id. More than one means that the name moved.
      - name: is_pinned
        data_type: boolean
        description: >-
          False in any of these cases. The log lacks the judge's model, the rubric's version or the template's hash. The server
          reported two different models under the judge's name. The name ends in latest, auto or default, or is a known alias such as
          deepseek-chat or qwen-max. The name has no date, and is OpenAI's, or Anthropic's from before 4.6.
      - name: unpinned_reason
        data_type: string
        description: Why it is not pinned.
      - name: is_calibrated
        data_type: boolean
        description: Whether any of its verdicts has a label.
      - name: last_calibrated_at
        data_type: timestamp
        description: The latest time at which a verdict and its label both existed. Null without labels or times.
