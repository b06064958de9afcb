mirror_judge:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('JUDGE_DB', 'mirror_judge.duckdb') }}"
      schema: main
      threads: 2
      config_options:
        # BI drivers lag behind DuckDB, and must be able to open the file.
        storage_compatibility_version: v1.4.0
        memory_limit: "{{ env_var('JUDGE_MEMORY_LIMIT', '80%') }}"
        # No result depends on row order, and keeping it costs memory.
        preserve_insertion_order: false
