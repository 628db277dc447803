PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: serve build test lint schemas bench

serve: $(VENV)/installed
	$(BIN)/rulebinder serve

build: $(VENV)/installed
	$(BIN)/rulebinder build --out site

test: $(VENV)/installed-test
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/installed-test $(VENV)/installed-lint node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent lint

schemas: $(VENV)/installed
	$(BIN)/rulebinder schemas --out schemas

bench: $(VENV)/installed-test $(VENV)/installed-bench
	$(BIN)/python -m compileall -q pipeline
	for script in benchmarks/*_*.py; do \
	  echo "== $$script"; $(BIN)/python $$script || exit; \
	done

$(VENV)/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) .
	$(BIN)/python -m compileall -q pipeline
	touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(INSTALL) ".[$*]"
	touch $@

node_modules: package.json
	npm install --silent --no-audit --no-fund
	touch $@
