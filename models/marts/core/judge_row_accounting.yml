models:
  - name: judge_row_accounting
    description: >
      One row per input, status and reason: what became of every row. Each input's counts add up to its rows,
      wholly empty ones aside.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_row_accounting_grain
          arguments: {columns: [input_name, status, reason]}
    columns:
      - name: input_name
        data_type: string
        description: The input's var, such as judge_log.
      - name: status
        data_type: string
        description: used, judge_error, duplicate or rejected; for a side input also unmatched, conflict or ambiguous; skipped if the row belongs to another input.
      - name: reason
        data_type: string
        description: Why the rows are not used or, on used rows, which optional value was dropped. Null for clean rows.
      - name: row_count
        data_type: bigint
        description: Number of rows.
      - name: example_value
        data_type: string
        description: One offending value, or the id of one such row. Null for clean rows.
      - name: release_number
        data_type: bigint
        description: The release of mirror_judge that built the marts. The command gives no answer from another release's.
