# Every target installs what it needs into .venv. ARGS goes to the command: make run ARGS="--build macropad"
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# -P keeps our code.py from hiding Python's own `code` module.
PIP := $(BIN)/python -P -m pip install --quiet --disable-pip-version-check

.PHONY: run test lint deploy dist bench pictures wiring case wheel-check clean

run: $(VENV)/installed
	$(BIN)/gargant-box sim $(ARGS)

test: $(VENV)/installed-test
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

deploy: $(VENV)/installed-mpy
	$(BIN)/gargant-box deploy $(ARGS)

dist: $(VENV)/installed
	$(BIN)/python -P -m gargant_host.deploy.dist

bench: $(VENV)/installed
	$(BIN)/python -P -m tools.bench $(ARGS)

pictures: $(VENV)/installed
	$(BIN)/python -P -m tools.gallery
	$(BIN)/gargant-box play --build macropad --seed 1 docs/build/macropad.txt

wiring: $(VENV)/installed-test
	$(BIN)/python -m hardware.workshop.wiring
	$(BIN)/python -m hardware.workshop.legends

case: $(VENV)/installed-case
	$(BIN)/python -m hardware.workshop.case

wheel-check: $(VENV)/installed-dev
	bash .ci/wheel-check $(BIN)/python

clean:
	rm -rf build dist $(VENV)

$(VENV)/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name it: make PYTHON=python3.12")'
	test -d $(VENV) || $(PYTHON) -P -m venv $(VENV)
	$(PIP) -e .
	touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(PIP) -e '.[$*]'
	touch $@
