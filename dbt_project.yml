name: mirror_judge
version: "0.2.0"
config-version: 2
require-dbt-version: [">=1.11.0", "<2.0.0"]
profile: mirror_judge

flags:
  send_anonymous_usage_stats: false

# The overview would replace that of an installing project, so only this project's profile reads it.
docs-paths:
  - models
  - "docs/{{ 'catalogue' if target and target.profile_name == 'mirror_judge' else 'none' }}"

clean-targets: [target, dbt_packages]

models:
  mirror_judge:
    +materialized: table
    # PostgreSQL has no statistics on a new table, and would join large ones row by row. The settings end with each model.
    +sql_header: >-
      {{ ('set local enable_nestloop = off; set local jit = off;' if target and target.type == 'postgres' else none) | as_native }}

    intermediate:
      checks:
        questions:
          +materialized: ephemeral

    marts:
      +contract:
        # PostgreSQL has no type called double. A test holds its columns to the same types.
        enforced: "{{ (not target or target.type != 'postgres') | as_bool }}"
      +persist_docs:
        relation: true
        columns: true

      core:
        # A second copy of every call would cost a fifth of a build. Other engines would be slow to query such views.
        judge_calls: &view_on_duckdb
          +materialized: "{{ 'view' if target and target.type == 'duckdb' else 'table' }}"
        judge_pair_facts: *view_on_duckdb
        judge_score_facts: *view_on_duckdb

seeds:
  mirror_judge:
    # The demo's columns differ between versions.
    +full_refresh: true
