models:
  - name: judge_groups
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per launch, criterion and group of cases that is lost, or that carries the result.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_groups_grain
          arguments: {columns: [launch_id, criterion, task, group_by, group_value]}
    columns:
      - name: launch_id
        data_type: string
        description: The launch, as in judge_launches.
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - name: incumbent_model
        data_type: string
        description: The present model.
      - name: candidate_model
        data_type: string
        description: The model that would replace it.
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: task
        data_type: string
        description: pairwise for pairs, and pointwise for scores.
      - name: group_by
        data_type: string
        description: A column of your log, or one of reference, response_opening, response_ending, response_cut_off and rationale_cut_off.
      - name: group_value
        data_type: string
        description: The value that the cases share. For a time it is the window, and for stock text a hash of it.
      - name: kind
        data_type: string
        description: >-
          prompts for a part of what users ask, and run for a part of how the test went. A group of prompts is a value of segment or of
          your own column. It blocks if it is clearly lost, at 0.025 over the number of groups, or if it lost every one of five or more
          cases and few are lost elsewhere. A column that explains over half of who won, or has a name such as label, never blocks. One
          named like winner or human_vote is not searched. A group of the run is a window of 10%, 20% or 30% of the time, or the cases
          that share a mark. The marks are is_tuned_on, a probability_B of one half, a changed reference or context, the same first or
          last 30 characters, text that stops mid-sentence, and a value that only one side has in a column such as documents_a. It
          blocks if it favours the candidate more than the rest do, at 0.01 over the number of groups, and the result fails without it.
      - name: finding
        data_type: string
        description: lost, or carries_result.
      - name: cases
        data_type: bigint
        description: The scored cases in the group. Groups overlap, so do not sum it.
      - name: figure_inside
        data_type: double
        description: In the group, the candidate's win rate, or its gain in score on a scale from 0 to 1.
      - name: figure_outside
        data_type: double
        description: The same on the rest. Where several groups of one column carry the result, the rest is outside all of them.
      - name: is_blocking
        data_type: boolean
        description: Whether the group holds the launch, unless its gate is waived.
      - name: description
        data_type: string
        description: The finding in words.
      - name: comparison_id
        data_type: string
        description: The comparison or panel in which it was found.
      - name: began_at
        data_type: timestamp
        description: For a window of time, its first case. Null for other groups.
      - name: ended_at
        data_type: timestamp
        description: For a window of time, its last case. Null for other groups.
      - name: answer_rank
        data_type: bigint
        description: The order within the launch, with the gravest first.
