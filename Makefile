PYTHON ?= python3
BIN := .venv/bin

# Paths and names reach the commands through the environment, so neither make nor the shell reads them as code.
ARGUMENTS := LOG PAIRS VARS
$(foreach name,$(ARGUMENTS),$(eval override $(name) := $$(if $$(filter command,$$(origin $(name))),$$(value $(name)))))
export $(ARGUMENTS)

.PHONY: build test lint demo-seeds

build: .venv/requirements.installed
	@$(BIN)/python -m cli.build

test: lint
	$(BIN)/pytest -n 2 --dist loadfile

# sqlfluff compiles the models, and they ask the database for the demo's columns.
lint: export JUDGE_DB := target/lint.duckdb
lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	mkdir -p target && $(BIN)/dbt seed --quiet --full-refresh
	$(BIN)/sqlfluff lint --processes 2 models tests/*.sql analyses

demo-seeds:
	$(PYTHON) -m demo seeds

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: add PYTHON=path/to/it.")'
	$(PYTHON) -m venv .venv

.venv/%.installed: %.txt requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@
