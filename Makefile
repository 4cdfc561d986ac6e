PYTHON ?= python3
DIR ?= examples
BIN := .venv/bin

.PHONY: demo test test-browser test-hosts check docs benchmark model

demo: .venv/.installed
	@$(BIN)/forwardtest probe --fail-on never "$(DIR)"
ifeq ($(DIR),examples)
	@printf '\nThe flow of one command, its workflow and two subagents:\n\n'
	@$(BIN)/forwardtest graph examples/.claude/commands/upgrade-dependency.md
endif

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto

# Needs chromium on the PATH, or the one from `playwright install chromium`.
test-browser: .venv/.installed-dev
	$(BIN)/pytest -q tests/browser

# Needs claude, codex and gemini on the PATH, and no account.
test-hosts: .venv/.installed-dev
	$(BIN)/pytest -q tests/hosts

check: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.installed
	$(BIN)/python -X utf8 -c 'from forwardtest.render.explain import *; print(render_rule_reference(), end="")' >docs/rules.md

# CORPUS is the benchmark's procedures.jsonl.xz. It takes about five minutes on two cores.
model: .venv/.installed
	@test -n "$(CORPUS)" || { echo "usage: make model CORPUS=path/to/procedures.jsonl.xz" >&2; exit 2; }
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[training]'
	$(BIN)/python -m training.train "$(CORPUS)"

# The other linters get an environment of their own. docs/performance.md explains SKILLS and REPOSITORY.
PEERS ?= .venv/peers
ROUNDS ?= 3
benchmark: .venv/.installed
	test -d "$(PEERS)" || { $(PYTHON) -m venv "$(PEERS)" && "$(PEERS)/bin/pip" install --quiet skilllint skillsaw agnix; }
	$(BIN)/python benchmarks/compare.py --peers "$(PEERS)/bin" --skills "$(SKILLS)" --repository "$(REPOSITORY)" --rounds $(ROUNDS)

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "forwardtest needs Python 3.11 or later: set PYTHON=")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@
