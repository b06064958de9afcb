models:
  - name: judge_human_agreement
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, criterion and task that has labels: how well the judge agrees with
      people.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_human_agreement_grain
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
        description: pairwise (verdicts on pairs) or pointwise (scores of items).
      - name: labeled_count
        data_type: bigint
        description: Labelled pairs or items that the judge was asked about.
      - name: compared_count
        data_type: bigint
        description: Those on which it gave a verdict.
      - name: agreement
        data_type: double
        description: Share of verdicts that equal the label. Each order of a pair is a verdict; a score is pass or fail.
      - name: kappa
        data_type: double
        description: >-
          Cohen's kappa of those verdicts. 0 is chance and 1 is perfect. It is null if people gave every case the same label. Its
          interval is by the delta method, and allows for cases that share a prompt.
      - {name: kappa_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: kappa_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: inter_rater_kappa
        data_type: double
        description: Kappa among the raters themselves, which is about as high as a judge can get.
      - name: mirror_kappa
        data_type: double
        description: Pairwise only. Kappa of the outcomes, which is lower because flips become ties.
      - name: accuracy_AB
        data_type: double
        description: Pairwise only. Share of all labelled pairs judged right with A first. Null if that order was never tried.
      - name: accuracy_BA
        data_type: double
        description: Pairwise only. Share of all labelled pairs judged right with B first. Null if that order was never tried.
      - name: accuracy_both
        data_type: double
        description: Pairwise only. Share of all labelled pairs judged right in both orders.
      - name: correlation
        data_type: double
        description: Pointwise only. Pearson's correlation of the judge's and the human scores.
      - name: mean_absolute_error
        data_type: double
        description: Pointwise only. Mean distance between the two, on the scale from 0 to 1.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
      - name: exact_agreement
        data_type: double
        description: On a scale of 3 to 11 grades, the share of items that the judge and people give the same grade. Null on other scales.
      - name: within_one_agreement
        data_type: double
        description: On such a scale, the share that they put at most one grade apart.
      - name: weighted_kappa
        data_type: double
        description: On such a scale, Cohen's kappa with quadratic weights, by which a near miss counts for little.
