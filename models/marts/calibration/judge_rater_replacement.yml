models:
  - name: judge_rater_replacement
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, criterion and task with labels: whether the judge can stand in for the raters.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_rater_replacement_grain
          arguments: {columns: [experiment_id, contract_id, criterion, task]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise or pointwise.
      - name: tested_raters
        data_type: bigint
        description: Raters with 30 cases that the judge and another rater also answered.
      - name: winning_rate
        data_type: double
        description: The share of them that the judge beats, within judge_rater_tolerance.
      - name: advantage_probability
        data_type: double
        description: How often the judge is at least as close to the other raters, as a mean over raters.
      - name: can_replace_raters
        data_type: boolean
        description: >-
          Whether winning_rate is 0.5 or more. The test leaves out, in turn, each rater who shares 30 cases with others. A t-test then
          asks whether the judge matches the remaining raters as well as that rater does, within judge_rater_tolerance (0.1).
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
