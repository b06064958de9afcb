exposures:
  - name: judge_pages
    description: What `mirror-judge dashboard` serves and `mirror-judge report` writes. They start from these marts.
    depends_on:
      - ref('judge_launches')
      - ref('judge_decisions')
      - ref('judge_leaderboard')
      - ref('judge_score_comparisons')
      - ref('judge_alerts')
      - ref('judge_audit')
      - ref('judge_cases')
    type: dashboard
    owner: {name: mirror_judge}
    config: {enabled: "{{ project_name == 'mirror_judge' and not var('judge_core_only', false) }}"}
