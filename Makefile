PYTHON ?= $(shell command -v python3.11 || command -v python3)
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check

.PHONY: run demo install test browser-test deploy-test install-test faults load lint

run: .venv/runtime
	$(BIN)/holdfast serve

demo: .venv/runtime
	$(BIN)/holdfast demo

install: .venv/development

test: install
	$(BIN)/pytest -n 2

browser-test: install
	$(BIN)/pytest -m browser

deploy-test: install
	$(BIN)/pytest -m deploy -n 2

install-test: install
	$(BIN)/pytest -m install -n 2

faults: install
	$(BIN)/pytest -m faults -rP

load: install
	$(BIN)/python -m benchmarks.load

# The checks load the settings, which must not touch anybody's real data.
lint: export DATA_DIR = .venv/lint-data
lint: export ENV_FILE = /dev/null
lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

.venv/runtime: pyproject.toml requirements.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@echo "Installing into .venv, which takes a minute the first time."
	$(PIP) --editable .
	@touch $@

.venv/development: .venv/runtime requirements-dev.txt
	$(PIP) --requirement requirements-dev.txt
	@touch $@
