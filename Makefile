# Each target does its own set-up in .venv. requirements/check_platform.py says where that works.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
export PATH := $(abspath $(BIN)):$(PATH)

.PHONY: demo test lint format docs wheel training lock clean

demo: $(VENV)/.runtime  ## Watch a scripted agent being hijacked, and caught
	@$(BIN)/otlp-detector demo

test: $(VENV)/.dev  ## Run the tests; those that need a program that you lack are skipped
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile -q -rfEs

lint: $(VENV)/.dev  ## Check style, layers and types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy

format: $(VENV)/.dev  ## Mend what `lint` can
	$(BIN)/ruff check --fix
	$(BIN)/ruff format

docs: $(VENV)/.runtime  ## Write the configuration reference, the rule catalogue and the JSON Schema
	$(BIN)/python docs/generate.py

wheel: $(VENV)/.dev  ## Build the wheel into dist/
	$(BIN)/hatchling build --target wheel

training: $(VENV)/.training  ## Install what rebuilding the files in models/ needs

# UPGRADE=--upgrade moves every pin to its newest version.
LOCK := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate $(UPGRADE)
lock: | $(VENV)/.runtime  ## Pin the dependencies of pyproject.toml in requirements/
	$(BIN)/pip install --quiet --constraint requirements/dev.txt uv
	$(LOCK) --output-file requirements/runtime.txt
	$(LOCK) --constraints requirements/runtime.txt --group dev --output-file requirements/dev.txt
	$(LOCK) --constraints requirements/dev.txt --group training --output-file requirements/training.txt

clean:
	rm -rf $(VENV) dist

$(BIN)/pip:
	@$(PYTHON) requirements/check_platform.py
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runtime $(VENV)/.dev $(VENV)/.training: $(VENV)/.%: requirements/%.txt pyproject.toml | $(BIN)/pip
	@echo "Installing the $* dependencies into $(VENV); this is done once."
	@$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --requirement $< --editable .
	@touch $@
