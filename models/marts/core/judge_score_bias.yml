models:
  - name: judge_score_bias
    description: >
      One row per experiment, contract, criterion and bias, for a judge that scores single responses. Effects
      are on the scale from 0 to 1.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_score_bias_grain
          arguments: {columns: [experiment_id, contract_id, criterion, bias]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: bias
        data_type: string
        description: verbosity, self_preference or format.
      - name: effect
        data_type: double
        description: What a doubling of length adds, or being of the judge's family, at the same reference score. For format, the best minus the worst.
      - {name: effect_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: effect_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: observations
        data_type: bigint
        description: Items behind the effect. For format, contents scored in both formats. Do not sum it over biases.
      - name: reference
        data_type: string
        description: humans or other_judges. Null for format, which needs none.
      - name: best_format
        data_type: string
        description: For format, the one that scores highest.
      - name: worst_format
        data_type: string
        description: For format, the one that scores lowest.
      - name: rendering_variance
        data_type: double
        description: For format, the mean variance of the score across the renderings of one content.
      - name: is_same_family
        data_type: boolean
        description: Whether any item is of the judge's family. Null if an unknown family leaves it open.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
