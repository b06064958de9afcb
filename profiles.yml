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
        # Each model reuses the memory of the last, and rows are compressed while the processor still has them at hand.
        allocator_flush_threshold: 4GB
        allocator_bulk_deallocation_flush_threshold: 4GB
        write_buffer_row_group_count: 1
        # Trying these on every column costs more time than they save space.
        disabled_compression_methods: alp,alprd,zstd,roaring
    spark:
      type: spark
      method: session
      host: unused
      schema: "{{ env_var('JUDGE_SPARK_SCHEMA', 'mirror_judge') }}"
      threads: 4
      server_side_parameters:
        spark.master: "{{ env_var('JUDGE_SPARK_MASTER', 'local[*]') }}"
        # Times without a zone are UTC, a column counts even if only some files have it, and 007 is not 7.
        spark.sql.session.timeZone: UTC
        spark.sql.parquet.mergeSchema: "true"
        spark.sql.sources.partitionColumnTypeInference.enabled: "false"
        # The length fit is a deep query.
        spark.sql.analyzer.maxIterations: "400"
