models:
  - name: judge_segment_winrates
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per comparison and segment, for comparisons that have segments.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_segment_winrates_grain
          arguments: {columns: [comparison_id, segment_by, segment]}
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
      - name: segment
        data_type: string
        description: The segment, or unknown for pairs without one.
      - name: scored_pairs
        data_type: bigint
        description: Scored pairs in the segment. Sum it only within one segment_by.
      - name: corrected_winrate_B
        data_type: double
        description: B's mean score in the segment, a tie as half.
      - {name: corrected_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: corrected_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: rest_winrate_B
        data_type: double
        description: B's mean score in the other segments.
      - name: p_value
        data_type: double
        description: From a z-test of the segment against the rest.
      - name: adjusted_p_value
        data_type: double
        description: The same after Benjamini and Hochberg's correction for testing each segment.
      - name: is_flagged
        data_type: boolean
        description: Whether the segment differs from the rest, after that correction.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
      - name: segment_by
        data_type: string
        description: "The column that the pairs are sliced by: segment, or one that judge_segments names."
