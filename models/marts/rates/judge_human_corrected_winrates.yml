models:
  - name: judge_human_corrected_winrates
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per comparison: the rate that people would give, estimated from the judge's scores and a random
      sample of labels. Pairs that a floor rule settled are left out.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_human_corrected_winrates_grain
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
      - name: scored_pairs
        data_type: bigint
        description: Pairs whose score is the judge's.
      - name: labeled_pairs
        data_type: bigint
        description: Those with a label.
      - name: judge_winrate_B
        data_type: double
        description: The judge's mean score for B on all of them.
      - name: human_winrate_B
        data_type: double
        description: People's mean score for B, from the labelled pairs alone, each weighted by the traffic of its period.
      - {name: human_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: human_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: judge_weight
        data_type: double
        description: "Lambda, from 0 to 1: how much the judge's scores of the unlabelled pairs are trusted."
      - name: human_corrected_winrate_B
        data_type: double
        description: The estimate of people's rate from both.
      - {name: human_corrected_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: human_corrected_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: status
        data_type: string
        description: ok, too_few (under 30 labelled pairs) or no_labels.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
