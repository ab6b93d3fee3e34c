PYTHON ?= python3
BIN := .venv/bin
PINS := .ci/requirements.txt
OUT ?= out/bench
SUITES ?= builtin real-sample $(basename $(notdir $(wildcard tasks/suites/decks.yaml)))

.PHONY: install extras sandbox bench results reading test ledger mutants fuzz sweep lint speed accuracy measurements tasks docs site screenshot pins

install: .venv/installed

.venv/installed: pyproject.toml $(PINS)
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || $(BIN)/pip install --quiet "$$(grep -o '^uv==[^ ]*' $(PINS))"
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --require-hashes -r $(PINS)
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --no-build-isolation -e .
	touch $@

extras: install
	$(BIN)/uv pip install --quiet --python $(BIN)/python --require-hashes -r .ci/requirements-extras.txt

sandbox: install
	.ci/install-sandbox

bench: sandbox
	$(BIN)/unscathed run --suite quick --out $(OUT)
	$(BIN)/unscathed board $(OUT) --out site

# Run it again to resume. It ends by listing the suites that have attempts missing.
results: sandbox
	missing=; for suite in $(SUITES); do \
		case $$suite in builtin) ;; *) $(BIN)/unscathed corpus fetch || exit;; esac; \
		$(BIN)/unscathed run --suite $$suite --out out/results/$$suite \
			--harness all-libraries --harness reference --harness noop; \
		case $$? in 0) ;; 1) missing="$$missing $$suite";; *) exit 2;; esac; \
		$(BIN)/unscathed publish out/results/$$suite --out runs/$$suite || exit; \
	done; test -z "$$missing" || { echo "Incomplete:$$missing" >&2; exit 1; }

# Run it again to resume, or to score the stored outputs with changed metrics.
reading: sandbox
	$(BIN)/unscathed corpus fetch
	$(BIN)/unscathed parse rank real --time-limit 600 --out out/reading
	mkdir -p runs/reading && cp out/reading/study.json runs/reading/

test: sandbox
	$(BIN)/pytest -n 3 --dist worksteal

ledger: install
	$(BIN)/unscathed ledger

# Run it again to resume, or to try the survivors against new tests. See docs/contributing.md.
mutants: install
	PYTHONHASHSEED=0 $(BIN)/python -m mutants $(ARGS)

fuzz: install
	$(BIN)/uv pip install --quiet --python $(BIN)/python --group fuzz
	failed=0; for target in package word deck; do \
		PYTHONPATH=scoring/tests:benchmark/tests $(BIN)/python -m fuzz $$target $(ARGS) || failed=1; \
	done; exit $$failed

sweep: sandbox
	$(BIN)/pytest -n 2 -m sweep

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	for harness in $(sort $(dir $(wildcard harnesses/[a-z]*/*.py harnesses/readers/*/*.py))); do \
		MYPYPATH=harnesses/_kit $(BIN)/mypy --no-error-summary --ignore-missing-imports $$harness || exit; \
	done
	$(BIN)/lint-imports

speed: sandbox
	-.ci/with-docker $(BIN)/python benchmark/speed $(ARGS)

accuracy: install
	$(BIN)/pytest -n 2 -m "" -p accuracy_figures -k "test_every_edit_to_a or differs_from_itself \
		or outside_the_save_noise or test_powertools_results or test_good_work_by_an_agent"

# Takes the manual's figures again. It needs the real documents and a quiet machine.
measurements: export UNSCATHED_MEASUREMENTS = $(CURDIR)/runs/measurements
measurements: speed accuracy
	-$(BIN)/unscathed calibrate
	for suite in builtin hard real decks; do $(BIN)/unscathed tasks verify $$suite || exit; done
	$(MAKE) docs

tasks: install
	$(BIN)/python -m unscathed.tasks.generate.builtin

docs: install
	$(BIN)/python -m unscathed.rule_reference > docs/rules.md
	$(BIN)/python -m unscathed.doc_tables

site: install
	$(BIN)/unscathed board runs --out site

screenshot: site
	$(BIN)/python leaderboard/screenshot.py site docs/leaderboard.png

COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes \
	--no-header --no-annotate --group dev pyproject.toml

pins:
	$(COMPILE) --all-extras -o .ci/requirements-extras.txt
	$(COMPILE) --constraints .ci/requirements-extras.txt -o $(PINS)
