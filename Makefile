# Every dependency has a wheel for the version in .python-version. A later one builds StringZilla from source.
PYTHON ?= $(shell for name in python$$(cat .python-version) python3 python3.15; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 14))' 2>/dev/null && echo $$name && exit; done; echo python3)
BIN := .venv/bin

.PHONY: serve test lint sample-tables

serve: .venv/base
	$(BIN)/python ingest.py
	$(BIN)/xref serve $(ARGS)

test: .venv/test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/base: pyproject.toml
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/test .venv/dev: .venv/base
	$(BIN)/pip install --quiet --editable '.[$(@F)]'
	touch $@

# The sample's tables are the output of llvm-tblgen 9.0.1: make sample-tables TBLGEN=llvm-tblgen-9
TBLGEN ?= llvm-tblgen-9
SAMPLE := xref/sample
TABLES ?= $(SAMPLE)/gen/lib/Target/AMDGPU
GENERATE = $(TBLGEN) -I $(SAMPLE)/include -I $(SAMPLE)/lib/Target/AMDGPU $(SAMPLE)/lib/Target/AMDGPU/AMDGPU.td

sample-tables:
	$(GENERATE) -gen-asm-matcher -o $(TABLES)/AMDGPUGenAsmMatcher.inc
	$(GENERATE) -gen-emitter -o $(TABLES)/AMDGPUGenMCCodeEmitter.inc
	$(GENERATE) -gen-register-info -o $(TABLES)/AMDGPUGenRegisterInfo.inc
