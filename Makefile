PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint bench clean

play: .venv/.play
	@$(BIN)/spellterm $(ARGS)

test: .venv/.test
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv dist

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Spellterm needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Each stamp records that one set of extras is installed.
EXTRAS_test := [test,cluster]
EXTRAS_lint := [lint,cluster]
EXTRAS_bench := [bench]

.venv/.%: pyproject.toml | $(BIN)/python
	@echo "Installing into .venv (first time only)..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS_$*)'
	@touch $@
