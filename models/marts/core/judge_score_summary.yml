models:
  - name: judge_score_summary
    description: >
      One row per experiment, contract, model and criterion: mean scores from 0 to 1, each item counting once.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_score_summary_grain
          arguments: {columns: [experiment_id, contract_id, model, criterion]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - name: model
        data_type: string
        description: The model whose responses were scored, or unknown.
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: total_items
        data_type: bigint
        description: Items that the judge was asked about.
      - name: scored_items
        data_type: bigint
        description: Items with a score.
      - name: labeled_items
        data_type: bigint
        description: Items with a human score.
      - name: error_calls
        data_type: bigint
        description: Calls whose score was missing or out of range.
      - name: mean_score
        data_type: double
        description: The judge's mean score.
      - {name: mean_score_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: mean_score_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: mean_human_score
        data_type: double
        description: The mean human score, over labelled items.
      - {name: mean_human_score_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: mean_human_score_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: mean_length_adjusted_score
        data_type: double
        description: The mean of length_adjusted_score.
      - {name: mean_length_adjusted_score_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: mean_length_adjusted_score_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
      - name: mean_raw_score
        data_type: double
        description: mean_score on the criterion's own scale.
      - {name: mean_raw_score_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: mean_raw_score_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: pass_rate
        data_type: double
        description: The share of scored items that pass.
      - {name: pass_rate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: pass_rate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: human_corrected_mean
        data_type: double
        description: The mean that people would give, from the judge and a random sample of labels.
      - {name: human_corrected_mean_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: human_corrected_mean_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: floor_items
        data_type: bigint
        description: Items that broke a floor rule, and so score 0.
      - name: scale_low
        data_type: double
        description: The least value of the criterion's own scale.
      - name: scale_high
        data_type: double
        description: Its greatest value.
      - name: lower_is_better
        data_type: boolean
        description: Whether low is good on that scale.
