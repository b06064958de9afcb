# dbt-charts refuses the storage option in profiles.yml, so it opens the file itself.
sources:
  marts:
    type: duckdb
    path: "{{ env_var('JUDGE_DB', 'mirror_judge.duckdb') }}"
