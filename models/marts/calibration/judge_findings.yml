models:
  - name: judge_findings
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, criterion, task and slice where the judge departs from people more
      than it does elsewhere, and by more than chance.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_findings_grain
          arguments: {columns: [experiment_id, contract_id, criterion, task, dimension, slice]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise (verdicts on pairs) or pointwise (scores of items).
      - name: finding_rank
        data_type: bigint
        description: 1 for the contract's strongest finding.
      - name: dimension
        data_type: string
        description: segment, length_gap, format, family or topic.
      - name: slice
        data_type: string
        description: The value of that dimension.
      - name: labeled_count
        data_type: bigint
        description: Labelled pairs or items in the slice. Slices overlap, so do not sum it.
      - name: disagreement_rate
        data_type: double
        description: Share of them where the judge differs from people. A tie against a winner counts half.
      - {name: disagreement_rate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: disagreement_rate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: rest_disagreement_rate
        data_type: double
        description: The same outside the slice.
      - name: adjusted_p_value
        data_type: double
        description: After Benjamini and Hochberg's correction for testing every slice.
      - name: finding
        data_type: string
        description: The finding in a sentence.
