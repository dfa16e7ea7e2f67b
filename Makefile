PYTHON ?= python3
BIN := .venv/bin
RUNTIME := .venv/.runtime
DEV := .venv/.dev
EXTRAS := .venv/extras

.PHONY: install serve test lint docs snapshot prompts-test browser-test compat-test package-test image-test
.PHONY: bench arazzo-test soak-test ray-test train-smoke verl-test verifiers-test inspect-test

install: $(RUNTIME)

serve: $(RUNTIME)
	$(BIN)/api-design-env serve

test: $(DEV)
	$(BIN)/pytest -n 2

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(DEV)
	$(BIN)/python docs/generate.py $(ARGS)

snapshot: $(DEV)
	$(BIN)/python tests/grading/test_version.py

# Needs Chromium on PATH.
browser-test: $(DEV)
	$(BIN)/pytest -n 2 tests/heavy/browser

prompts-test: $(DEV)
	ALL_PROMPTS=1 $(BIN)/pytest -n 2 tests/stored/test_prompts.py

compat-test: $(DEV)
	$(BIN)/pytest tests/heavy/test_old_client.py

package-test: $(DEV)
	$(BIN)/pytest tests/heavy/test_packaging.py

# That package is installed only for its copy of Arazzo's published schema.
arazzo-test: $(DEV)
	$(BIN)/uv pip install --quiet --no-deps --target $(EXTRAS)/arazzo arazzo-generator==0.2.1
	$(BIN)/pytest tests/heavy/test_arazzo.py

# Needs a Docker engine, or buildah and debootstrap.
image-test: $(DEV)
	$(BIN)/pytest -s tests/heavy/test_image.py

bench: $(DEV)
	$(BIN)/python -m benchmarks $(ARGS)

soak-test: $(DEV)
	$(BIN)/pytest -s tests/heavy/test_soak.py

ray-test: $(EXTRAS)/ray/.ready
	$(EXTRAS)/ray/bin/pytest tests/heavy/test_ray.py

train-smoke: $(EXTRAS)/trl/.ready
	$(EXTRAS)/trl/bin/pytest -s tests/heavy/test_train_smoke.py tests/heavy/test_recipe.py

verl-test: $(EXTRAS)/verl/.ready
	PYTHONPATH=. $(EXTRAS)/verl/bin/pytest tests/heavy/test_verl.py

verifiers-test inspect-test: %-test: $(DEV) $(EXTRAS)/%/.ready
	$(EXTRAS)/$*/bin/python -m pip install --quiet --force-reinstall --no-deps ./graders
	$(BIN)/pytest tests/heavy/test_$*.py

$(RUNTIME): pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -c constraints.txt -e .
	touch $@

$(DEV): $(RUNTIME)
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@

# Each large extra gets a venv of its own. OpenEnv refuses a checkout with one outside .venv.
$(EXTRAS)/trl/.ready: PINS = torch==2.13.0
$(EXTRAS)/%/.ready: pyproject.toml
	test -x $(@D)/bin/python || $(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet $(PINS) pytest -e '.[$*]'
	touch $@

$(EXTRAS)/verifiers/.ready: PINS = 'verifiers[openenv]==0.4.0' openenv==0.4.1 uv
$(EXTRAS)/verl/.ready: PINS = torch==2.13.0 verl==0.9.1 pytest
$(EXTRAS)/verifiers/.ready $(EXTRAS)/inspect/.ready $(EXTRAS)/verl/.ready: $(EXTRAS)/%/.ready: graders/pyproject.toml
	test -x $(@D)/bin/python || $(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet $(PINS) './graders[$*]'
	touch $@
