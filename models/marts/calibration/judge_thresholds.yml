models:
  - name: judge_thresholds
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, criterion and threshold: how well the judge's pass and fail match
      people's.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_thresholds_grain
          arguments: {columns: [experiment_id, contract_id, criterion, threshold]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: threshold
        data_type: double
        description: The lowest judge score that passes, from 0.05 to 0.95. People pass at human_threshold.
      - name: true_positives
        data_type: bigint
        description: Items that both pass. Do not sum it over thresholds.
      - name: false_positives
        data_type: bigint
        description: Items that only the judge passes. Do not sum it over thresholds.
      - name: false_negatives
        data_type: bigint
        description: Items that only people pass. Do not sum it over thresholds.
      - name: true_negatives
        data_type: bigint
        description: Items that both fail. Do not sum it over thresholds.
      - name: accuracy
        data_type: double
        description: Share of items on which they agree.
      - name: baseline_accuracy
        data_type: double
        description: The accuracy of always giving the answer that people gave more often.
      - name: f1
        data_type: double
        description: The harmonic mean of precision and recall for passing.
      - name: is_best_accuracy
        data_type: boolean
        description: True for the one threshold with the best accuracy. A tie goes to the nearest to judge_pass_threshold.
      - name: is_best_f1
        data_type: boolean
        description: The same for F1.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
      - name: human_threshold
        data_type: double
        description: The lowest score from people, from 0 to 1, that counts as a pass.
