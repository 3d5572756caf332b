PYTHON ?= python3
HOST = 127.0.0.1
PORT ?= 8000
BASE_URL ?= http://127.0.0.1:$(PORT)
OUT ?= public
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check
JS := .tools/js
# The scripts that have types. Prettier formats these alone.
TYPED = $(shell grep -rl '^// @ts-check' site/scripts) $(shell find site/scripts -name '*.d.ts')
PRETTIER = $(JS)/node_modules/.bin/prettier --config $(JS)/prettier.json --log-level warn

.PHONY: run test quick lint js bench screen-reader build extract catalogs language vendor screenshots lock

run: .venv/.run
	$(BIN)/pairs-site serve --host $(HOST) --port $(PORT)

test: .venv/.dev
	$(BIN)/pytest -q -n auto $(ARGS)

quick: .venv/.dev
	$(BIN)/pytest -q -n auto -m "not slow" $(ARGS)

lint: .venv/.dev $(JS)/node_modules/.installed
	$(BIN)/ruff check . .tools
	$(BIN)/ruff format --check . .tools
	$(BIN)/mypy
	$(BIN)/pairs-site check
	node --test $(JS)/checks.test.js
	$(JS)/node_modules/.bin/eslint --config $(JS)/eslint.config.js site/scripts $(JS)
	$(JS)/node_modules/.bin/tsc --project $(JS)
	@$(PRETTIER) --check $(TYPED)
	node $(JS)/check-css.js site/static/css

js: $(JS)/node_modules/.installed
	@$(PRETTIER) --write $(TYPED)
	node $(JS)/build-scripts.js

bench: .venv/.bench
	$(BIN)/python -m tests.bench $(ARGS)

screen-reader: .venv/.dev
	$(BIN)/python -m tests.screen_reader $(ARGS)

build: .venv/.run
	$(BIN)/pairs-site build $(OUT) --base-url $(BASE_URL) $(if $(PLAY_URL),--play-url $(PLAY_URL)) $(if $(NO_SERVICE),--no-service)

extract: .venv/.run
	$(BIN)/python .tools/catalogs.py extract

catalogs: .venv/.run
	$(BIN)/python .tools/catalogs.py update

language: .venv/.run
	$(BIN)/python .tools/catalogs.py add "$(CODE)" "$(LANGUAGE_NAME)"

vendor: .venv/.run
	$(INSTALL) -c requirements.lock -e '.[vendor]'
	$(BIN)/python .tools/vendor.py

screenshots: .venv/.dev
	$(BIN)/python -m tests.screenshots

lock:
	$(PYTHON) -m venv --clear .venv
	$(INSTALL) -e '.[dev]'
	$(BIN)/pip freeze --exclude-editable | tr 'A-Z_' 'a-z-' | sort > requirements.lock

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) -c requirements.lock -e .
	@touch $@

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) -c requirements.lock -e '.[dev]'
	@touch $@ .venv/.run

.venv/.bench: .venv/.dev
	$(INSTALL) -c requirements.lock -e '.[bench]'
	@touch $@

$(JS)/node_modules/.installed: $(JS)/package.json $(JS)/package-lock.json
	cd $(JS) && npm ci --loglevel=error
	@touch $@
