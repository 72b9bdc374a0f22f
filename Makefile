PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PY := $(BIN)/python
RULE_TESTS := $(PY) -m pytest -p tests.slow --ignore tests/e2e --ignore tests/test_translations.py

.PHONY: serve dev build package wheel test test-fast slow-tests lint content languages pictures bench test-browsers prerequisites

serve: build
	@$(PY) -m tools.serve --port '$(PORT)'

dev: .venv/installed node_modules/installed
	@$(PY) -m tools.dev --port '$(PORT)'

build: .venv/installed node_modules/installed
	@$(PY) -m tools.build

package: .venv/installed node_modules/installed
	@$(PY) -m tools.build --zip three-fronts.zip

wheel: .venv/installed
	@$(PY) -m pip wheel --quiet --disable-pip-version-check --no-build-isolation --wheel-dir build .
	@echo Built build/*.whl

test: lint build
	@$(PY) -m tools.chromium
	@$(PY) -m tools.gnugo
	$(BIN)/pytest --numprocesses 2 --dist worksteal

test-fast: lint node_modules/installed
	$(RULE_TESTS) --skip-slow --quiet --numprocesses 2 --dist worksteal

slow-tests: .venv/installed node_modules/installed
	$(RULE_TESTS) --record-slow --quiet

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

content: .venv/installed node_modules/installed
	@$(PY) -m tools.content $(ONLY)

languages: .venv/installed
	@$(PY) -m tools.languages update $(ONLY)

pictures: build
	@$(PY) -m tools.chromium
	@$(PY) -m tools.pictures $(ONLY)

bench: build
	@$(PY) -m tools.chromium
	@$(PY) -m tools.bench $(ONLY)

test-browsers: build
	@$(PY) -m tools.other_browsers
	$(BIN)/pytest tests/browsers

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Three Fronts needs Python 3.11 or later: install it, or name it, as in 'make PYTHON=python3.12'."; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null \
		|| { echo "Three Fronts needs Python's venv module: on Debian or Ubuntu, install python3-venv."; exit 1; }
	@command -v npm >/dev/null && node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null \
		|| { echo "Three Fronts needs npm with Node.js 20 or later: install Node.js."; exit 1; }

.venv/installed: requirements.txt | prerequisites
	@echo "Installing the Python tools…"
	@$(PYTHON) -m venv .venv
	@$(PY) -m pip install --quiet --disable-pip-version-check --requirement requirements.txt
	@touch $@

node_modules/installed: package-lock.json | prerequisites
	@echo "Installing PyScript, Pyodide and the flags…"
	@npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@
