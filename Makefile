PYTHON ?= python3
BIN := .venv/bin

# Paths and names reach the commands through the environment, so neither make nor the shell reads them as code.
ARGUMENTS := LOG PAIRS LABELS SCORES ITEMS TOPICS FORMAT VARS KEEP_TEXT OUTPUT ONLY
$(foreach name,$(ARGUMENTS),$(eval override $(name) := $$(if $$(filter command,$$(origin $(name))),$$(value $(name)))))
export $(ARGUMENTS)

# A misspelt input would be left out without a word. A parent make's own arguments are none of our business.
SETTINGS := PYTHON SHELL LIVE_MODEL JUDGE_% OPENAI_% DBT_% PIP_% SPARK_% HF_% %_PROXY %_proxy
UNKNOWN := $(filter-out $(ARGUMENTS) $(SETTINGS),$(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name))))
$(if $(and $(UNKNOWN),$(filter 0,$(MAKELEVEL))),$(error Unknown argument $(UNKNOWN). The arguments are $(ARGUMENTS)))

.PHONY: build help test test-quick test-long test-spark test-postgres test-remote test-versions test-bi test-live gauntlet tuning-trials
.PHONY: lint lint-rendered benchmark benchmark-spark demo-seeds

build: .venv/base.installed ## Builds the marts from LOG, PAIRS, LABELS or SCORES, else the demo, and prints the answer
	@$(BIN)/python -m mirror_judge build \
		$${PAIRS:+"--pairs=$$PAIRS"} $${LABELS:+"--labels=$$LABELS"} $${SCORES:+"--scores=$$SCORES"} \
		$${ITEMS:+"--items=$$ITEMS"} $${TOPICS:+"--topics=$$TOPICS"} $${FORMAT:+"--format=$$FORMAT"} \
		$${VARS:+"--vars=$$VARS"} $${OUTPUT:+"--output=$$OUTPUT"} \
		$(if $(filter-out 0 false False FALSE no No NO,$(KEEP_TEXT)),--keep-text) -- $${LOG:+"$$LOG"}

help: ## Lists the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "%-16s %s\n", $$1, $$2}' Makefile

test: .venv/dev.installed ## Lint, types and tests, side by side
	@$(MAKE) --jobs 2 --no-print-directory lint test-quick

test-quick: .venv/dev.installed ## The tests alone
	$(BIN)/pytest -n 2 --dist loadfile --ignore integration_tests/engines -m 'not long'

test-long: lint-rendered ## Large simulations, public logs, browsers, installations, and whole runs of the command
	$(BIN)/pytest -n 2 --dist loadfile --ignore integration_tests/engines -m long

test-spark: .venv/spark.installed ## Every mart on Spark against DuckDB
	$(BIN)/pytest integration_tests/engines/test_spark.py

test-postgres: .venv/dbt-postgres.installed ## The core on PostgreSQL against DuckDB
	$(BIN)/pytest integration_tests/engines/test_postgres.py

test-remote: .venv/dev.installed .venv-remote/installed ## DuckDB on a log in S3, and on one in PostgreSQL
	$(BIN)/pytest integration_tests/engines/test_remote.py

test-versions: .venv/dev.installed .venv-versions/installed ## A newer dbt, and an older DuckDB client
	$(BIN)/pytest integration_tests/engines/test_versions.py

test-bi: .venv/dev.installed .venv-superset/installed .venv-metricflow/installed ## The Superset dashboard and the dbt metrics
	$(BIN)/pytest integration_tests/engines/test_superset.py integration_tests/engines/test_metrics.py

test-live: .venv/dev.installed .venv-live/installed ## The runner against a small real model
	$(BIN)/pytest -s integration_tests/engines/test_live.py

gauntlet: .venv/dev.installed ## How often each kind of launch ships, over 100 runs
	JUDGE_GAUNTLET_RUNS=100 $(BIN)/pytest -s integration_tests/launches/test_gauntlet.py integration_tests/launches/test_stories.py

tuning-trials: .venv/dev.installed ## How often tune claims a gain, over 30 runs of each kind
	JUDGE_TUNING_SEEDS=30 $(BIN)/pytest -s integration_tests/runner/test_tune.py -k how_often

benchmark: .venv/dev.installed ## Timings, or ONLY some
	$(BIN)/python -m dev.benchmarks

benchmark-spark: .venv/spark.installed ## A timing on Spark
	$(BIN)/python -m dev.benchmarks.spark

lint: .venv/dev.installed ## ruff, mypy and sqlfluff
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m dev.lint_sql written

lint-rendered: .venv/dev.installed ## sqlfluff on the SQL that the macros give, where that has changed
	$(BIN)/python -m dev.lint_sql rendered

demo-seeds: ## Writes the demo's seeds anew
	$(PYTHON) -m dev.demo seeds

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: add PYTHON=path/to/it.")'
	$(PYTHON) -m venv .venv

.venv/%.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.$(if $(filter base,$*),,[$*])'
	@touch $@ $(if $(filter dev spark dbt-postgres,$*),$(patsubst %,.venv/%.installed,base runner trace tune pages explain notify postgres dev))

# A newer dbt and an older DuckDB client, apart from the pinned ones.
.venv-versions/installed: integration_tests/engines/requirements-dbt-1.12.txt
	$(PYTHON) -m venv .venv-versions
	.venv-versions/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	.venv-versions/bin/python -m pip install --quiet --disable-pip-version-check --upgrade --target .venv-versions/old-client 'duckdb==1.4.*'
	@touch $@

.venv-remote/installed .venv-superset/installed .venv-metricflow/installed: .venv-%/installed: integration_tests/engines/requirements-%.txt
	$(PYTHON) -m venv .venv-$*
	.venv-$*/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

.venv-live/installed: integration_tests/engines/requirements-live.txt
	$(PYTHON) -m venv .venv-live
	.venv-live/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -r $< -e '.[nli]'
	@touch $@
