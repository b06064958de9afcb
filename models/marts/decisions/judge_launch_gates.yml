models:
  - name: judge_launch_gates
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per row of judge_decisions and gate. A candidate is ready to ship when no gate blocks.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_launch_gates_grain
          arguments: {columns: [comparison_id, gate]}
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
      - name: gate
        data_type: string
        description: >-
          The gate's name. docs/reference.md says when each blocks.
      - name: gate_order
        data_type: bigint
        description: The order in which gates are reported, from 1.
      - name: status
        data_type: string
        description: pass, block, waived (it would block, and the team accepts that), unknown (an input is missing) or not_applicable.
      - name: evidence
        data_type: string
        description: What the gate found.
      - name: remedy
        data_type: string
        description: What to do about it.
      - name: caveat
        data_type: string
        description: A doubt that the gate noticed and that blocks nothing. Null if there is none.
      - name: evidence_codes
        data_type: string
        description: Codes for the evidence, with spaces between them. They stay the same when its words change.
