models:
  - name: judge_reconciliation
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, model, criterion and file, with the passes, totals and status of the tool that wrote the
      scores beside ours. A file has a row if it gives any such figure, or was averaged with another.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_reconciliation_grain
          arguments: {columns: [experiment_id, model, criterion, filename]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - name: model
        data_type: string
        description: The model that was scored.
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: filename
        data_type: string
        description: The file of the run, or unknown for a table and for rows that have a judgment_id.
      - name: is_agreed
        data_type: boolean
        description: True if the run finished and every figure that the tool gives equals ours.
      - name: reported_passes
        data_type: bigint
        description: How many of the used scores the tool passes.
      - name: our_passes
        data_type: bigint
        description: How many of the same scores reach our pass threshold.
      - name: disputed_passes
        data_type: bigint
        description: The scores that one of us passes and the other fails.
      - name: reported_mean
        data_type: double
        description: The tool's mean, on the scale of its scores.
      - name: our_mean
        data_type: double
        description: The mean of the scores that we use, on the same scale.
      - name: reported_count
        data_type: bigint
        description: How many scores the tool counts, failed ones included.
      - name: our_count
        data_type: bigint
        description: How many rows we read, whatever became of them.
      - name: reported_status
        data_type: string
        description: The tool's word for how the run ended.
      - name: our_status
        data_type: string
        description: used, unfinished, or skipped where no row of the run counts.
      - name: pooled_runs
        data_type: bigint
        description: The most files whose scores were averaged for one of this run's items. It is 1 if none were.
      - name: gap_to_pool
        data_type: double
        description: How far this run lies above the average of those files on their shared items, on the scale from 0 to 1.
      - name: is_unlike_pool
        data_type: boolean
        description: True if that gap is over 0.01 and more than chance, which blocks the gate same_test.
      - name: reason
        data_type: string
        description: Where the figures differ, both of them and the likely cause.
