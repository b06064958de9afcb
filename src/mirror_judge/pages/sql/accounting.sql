from judge_row_accounting
order by list_position(['rejected', 'conflict', 'ambiguous', 'judge_error', 'unmatched', 'duplicate', 'skipped', 'used'], status), row_count desc, input_name, reason
