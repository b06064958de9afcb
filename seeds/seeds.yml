seeds:
  - name: judge_demo_log
    description: Simulated judge calls. `make demo-seeds` writes them; no model or person made them.
    config:
      enabled: &only_as_root >-
        {{ project_name == 'mirror_judge' and var('judge_log', none) is none and var('judge_pairs', none) is none
        and var('judge_score_log', none) is none and var('judge_items', none) is none }}
  - name: judge_demo_pairs
    description: The simulated pairs behind judge_demo_log.
    config:
      enabled: *only_as_root
  - name: judge_demo_labels
    description: Simulated labels, in place of people's.
    config:
      enabled: *only_as_root
  - name: judge_demo_score_log
    description: Simulated scores of single responses.
    config:
      enabled: *only_as_root
  - name: judge_demo_items
    description: Simulated responses that await a score.
    config:
      enabled: *only_as_root
  - name: judge_demo_topics
    description: Simulated topics of the labelled pairs, in the shape that `mirror-judge explain` writes.
    config:
      enabled: *only_as_root
