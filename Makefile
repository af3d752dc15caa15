PYTHON ?= python3
BIN := .venv/bin
# The tests start the program many times, and it would be compiled afresh for each.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test browser lint bench clean

play: .venv/.play
	@$(BIN)/spellterm $(ARGS)

test: .venv/.test
	$(BIN)/pytest -q -rs -n auto --dist worksteal $(ARGS)

# What the published page's tests need, except Chromium itself. Without it they are skipped. Needs npm.
browser: .venv/.browser .venv/pyodide/pyodide.mjs

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv dist

# pip is the last thing that venv makes, so a first run that failed part-way is started again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Spellterm needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Each stamp records that one set of extras is installed.
EXTRAS_test := [test,cluster]
EXTRAS_browser := [browser]
EXTRAS_lint := [lint,cluster]
EXTRAS_bench := [bench]

.venv/.%: pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv (first time only)..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS_$*)'
	@touch $@

PINNED = $(shell $(BIN)/python -c 'from game.ui.web import site; print(site.$(1))')

.venv/pyodide/pyodide.mjs: game/ui/web/site.py | .venv/.browser
	rm -rf .venv/pyodide .venv/npm
	npm install --silent --no-save --prefix .venv/npm pyodide@$(call PINNED,PYODIDE)
	$(BIN)/python -m pip download --quiet --disable-pip-version-check --no-deps --dest .venv/npm/node_modules/pyodide \
		--python-version 3.14 --platform pyemscripten_2026_0_wasm32 msgspec
	mv .venv/npm/node_modules/pyodide .venv/pyodide
	@touch $@
