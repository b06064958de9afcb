analyses:
  - name: judge_best_judge
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
