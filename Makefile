PYTHON ?= python3
BIN := .venv/bin
export PYTHONPATH := $(CURDIR)/src

# Paths and names reach the commands through the environment, so neither make nor the shell reads them as code.
ARGUMENTS := LOG PAIRS LABELS SCORES FORMAT VARS TO ONLY PORT EXPERIMENT JUDGE
ARGUMENTS += LOG_DIR TEMPLATE RUBRIC_VERSION CONCURRENCY MAX_CALLS MAX_TOKENS TIMEOUT DRY_RUN
$(foreach name,$(ARGUMENTS),$(eval override $(name) := $$(if $$(filter command,$$(origin $(name))),$$(value $(name)))))
export $(ARGUMENTS)

# A misspelt DRY_RUN or MAX_CALLS would cost money. A parent make's own arguments are none of our business.
SETTINGS := PYTHON SHELL LIVE_MODEL JUDGE_% OPENAI_% DBT_% PIP_% SPARK_% HF_% %_PROXY %_proxy
UNKNOWN := $(filter-out $(ARGUMENTS) $(SETTINGS),$(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name))))
$(if $(and $(UNKNOWN),$(filter 0,$(MAKELEVEL))),$(error Unknown argument $(UNKNOWN). The arguments are $(ARGUMENTS)))

.PHONY: build judge dashboard report sql publish test test-spark test-versions test-live lint benchmark benchmark-spark demo-seeds

build: .venv/requirements.installed
	@$(BIN)/python -m mirror_judge.build

judge: .venv/requirements-runner.installed
	@$(BIN)/python -m mirror_judge.runner

dashboard report: .venv/requirements-charts.installed
	@$(BIN)/python -m mirror_judge.boards $@

sql: .venv/requirements.installed .venv/requirements-sql.installed
	@$(BIN)/python -m mirror_judge.sql

publish: .venv/requirements.installed
	@$(BIN)/python -m mirror_judge.publish

test: lint
	$(BIN)/pytest -n 2 --dist loadfile --ignore integration_tests/engines

test-spark: .venv/requirements-spark.installed
	$(BIN)/pytest integration_tests/engines/test_spark.py

test-versions: .venv/requirements-dev.installed .venv-versions/installed
	$(BIN)/pytest integration_tests/engines/test_versions.py

test-live: .venv/requirements-dev.installed .venv-live/installed
	$(BIN)/pytest -s integration_tests/engines/test_live.py

benchmark: .venv/requirements-dev.installed
	$(BIN)/python -m dev.benchmarks

benchmark-spark: .venv/requirements-spark.installed
	$(BIN)/python -m dev.benchmarks.spark

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 2 models tests/*.sql analyses

demo-seeds:
	$(PYTHON) -m dev.demo seeds

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: add PYTHON=path/to/it.")'
	$(PYTHON) -m venv .venv

.venv/%.installed: %.txt requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

.venv/requirements-dev.installed .venv/requirements-spark.installed: $(wildcard requirements*.txt)

# A newer dbt and an older DuckDB client, apart from the pinned ones.
.venv-versions/installed: integration_tests/engines/requirements-dbt-1.12.txt
	$(PYTHON) -m venv .venv-versions
	.venv-versions/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	.venv-versions/bin/python -m pip install --quiet --disable-pip-version-check --upgrade --target .venv-versions/old-client 'duckdb==1.4.*'
	@touch $@

.venv-live/installed: integration_tests/engines/requirements-live.txt
	$(PYTHON) -m venv .venv-live
	.venv-live/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@
