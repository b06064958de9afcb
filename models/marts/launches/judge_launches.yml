models:
  - name: judge_launches
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, incumbent and candidate, with the one answer over all criteria, pairs and scores.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_launches_grain
          arguments: {columns: [experiment_id, incumbent_model, candidate_model]}
    columns:
      - {name: launch_id, data_type: string, description: "{{ doc('judge_launch_id') }}"}
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: incumbent_model, data_type: string, description: "{{ doc('judge_launch_incumbent') }}"}
      - name: candidate_model
        data_type: string
        description: The new model.
      - {name: goal, data_type: string, description: "{{ doc('judge_launch_goal') }}"}
      - {name: verdict, data_type: string, description: "{{ doc('judge_launch_verdict') }}"}
      - name: is_ready_to_ship
        data_type: boolean
        description: Whether the verdict is ship.
      - name: blocking_gates
        data_type: string
        description: The gates that block, with commas between them. Null if none does.
      - name: waived_gates
        data_type: string
        description: The gates that would block, and that the team accepts. Null if there is none.
      - name: headline
        data_type: string
        description: The answer in one sentence.
      - name: reason
        data_type: string
        description: The evidence of the firmest objection, or else of the win.
      - name: next_step
        data_type: string
        description: The one thing to do next.
      - name: objections
        data_type: string
        description: The evidence of the other gates that block. Null if there is none.
      - name: caveats
        data_type: string
        description: Each doubt that blocks nothing, one to a line. Null if there is none.
      - name: has_pairs
        data_type: boolean
        description: Whether the launch has verdicts on pairs.
      - name: has_scores
        data_type: boolean
        description: Whether it has scores of single responses.
      - name: criterion_count
        data_type: bigint
        description: The criteria that a judge was asked about.
      - {name: answer_rank, data_type: bigint, description: "{{ doc('judge_answer_rank') }}"}
      - name: planned_pairs
        data_type: bigint
        description: The pairs that the run planned, if it was allowed to stop early. Else null.
      - name: reached_pairs
        data_type: bigint
        description: How many of those it has come to, with any that failed.
      - name: chance_of_win
        data_type: double
        description: The chance of meeting the goal if such a run went on to its end. Null at the end, without a plan, or with too little data.
      - name: stop_reason
        data_type: string
        description: Why such a run needs no more pairs. It is decided, futile or finished, or null while the run should go on. Also null where no run could stop early.
      - name: headline_code
        data_type: string
        description: A code for the headline, which stays the same when its words change.
      - name: findings
        data_type: string
        description: What to read before you act on the verdict, though it may block nothing. Null if there is nothing to say.
      - name: unseen_loss
        data_type: double
        description: The largest loss that the evidence does not rule out, as a share of the scale or in win rate. Null without an interval.
      - name: cost_ratio
        data_type: double
        description: What the candidate's responses cost, over the incumbent's. Null without response_cost_usd.
      - name: latency_ratio
        data_type: double
        description: How long they take, over the incumbent's. Null without latency_seconds.
      - name: costs
        data_type: string
        description: Those two ratios in words. Null if neither is known, or neither differs.
      - name: standing
        data_type: string
        description: Among several candidates on scores, best, could_be_best or behind. Null for a lone candidate.
      - name: obstacle
        data_type: string
        description: The first thing that holds the launch, in a few words. Null if it ships.
