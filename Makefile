# Every target sets up what it needs, inside this folder. `make help` lists the targets.

PYTHON ?= python3
SIMULATOR ?=
APP ?= tables lexicon noise
HEAP ?= 32K,48K,64K,96K,128K
OPTIONS ?=
LIBERTY ?=
MACROS ?=

BIN := .venv/bin
ON_SIMULATOR := $(if $(SIMULATOR),--simulator "$(SIMULATOR)")

.DEFAULT_GOAL := help
.PHONY: help sim soc test sweep fair paper techniques codecs tune tune-fair verilog synth asic formal bitstream docs diagrams figure results lint fuzz wheel lowest bench jars venv simulator verilator jdks clean distclean
# The targets share one virtual environment and would spoil each other's timings.
.NOTPARALLEL:

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile
	@echo 'Variables: SIMULATOR=verilator|icarus|amaranth  APP="$(APP)"  HEAP=$(HEAP)  OPTIONS  PYTHON'

sim: simulator ## run the benches and Java workloads on the RTL; waveforms go to waveforms/
	$(BIN)/wkheap sim $(ON_SIMULATOR) --out waveforms

soc: verilator ## run Duktape on a RISC-V CPU with the compressed memory, and compare with the host
	$(BIN)/python tools/demonstrate_soc.py $(OPTIONS)

test: simulator ## run the tests on every core
	$(BIN)/pytest -n auto --dist worksteal $(OPTIONS)

sweep: $(if $(SIMULATOR),simulator,venv) ## compare cycles across heap sizes; see results/report.html
	$(BIN)/wkheap sweep $(APP) --heap "$(HEAP)" $(ON_SIMULATOR) --out results $(OPTIONS)

fair: venv ## set ours against the best flat heap; OPTIONS=--rivals adds those; see results/fair/report.html
	$(BIN)/wkheap fair --out results/fair $(OPTIONS)

paper: simulator ## set the paper's table beside ours; see results/paper/report.html
	$(BIN)/wkheap paper $(ON_SIMULATOR) --out results/paper $(OPTIONS)

techniques: venv ## measure other ways to save memory, off and on, on both heaps
	$(BIN)/wkheap techniques $(OPTIONS)

codecs: venv ## compare the codecs' ratios and capacities; OPTIONS may name your own heap dumps
	$(BIN)/python tools/compare_codecs.py $(OPTIONS)

tune: venv ## try other sizes and policies in the paper's experiment (takes some minutes)
	$(BIN)/python tools/tune.py $(OPTIONS)

tune-fair: venv ## try other designs against the fair one, on the tuning part of its suite
	$(BIN)/python tools/tune_fair.py $(OPTIONS)

verilog: venv ## export the cores to build/verilog/
	$(BIN)/wkheap verilog --out build/verilog $(OPTIONS)

synth: venv ## place and route the cores for ECP5 and iCE40; see results/synthesis/synthesis.md
	$(BIN)/python tools/synth.py $(OPTIONS)

asic: venv ## map the memory to the cells in LIBERTY=FILE and the SRAM in MACROS="FILE ..."; writes results/technology.toml
	$(BIN)/python tools/asic.py $(if $(LIBERTY),"$(LIBERTY)") $(if $(MACROS),--macro $(MACROS)) $(OPTIONS)

formal: venv ## prove the exported cores; see results/formal/formal.md
	$(BIN)/python tools/formal.py $(OPTIONS)

bitstream: simulator ## build for the ULX3S board in build/board/: a self-test, or the C program in OPTIONS
	$(BIN)/wkheap bitstream --out build/board $(ON_SIMULATOR) $(OPTIONS)

docs: venv ## rewrite the reference and the registers' C header from their declarations
	$(BIN)/python tools/write_reference.py

diagrams: venv ## redraw the timing diagrams in docs/reference/cores/ from simulations
	$(BIN)/python tools/draw_timing.py

figure: venv ## redraw the README's plot
	$(BIN)/wkheap sweep mixed --heap 16K,20K,24K,32K,48K,64K,96K --out build/figure
	cp build/figure/plots/1-mixed-cycles.svg docs/results/cycles.svg

results: simulator ## measure again, and rewrite the manual's tables; OPTIONS may name groups, or be --help
	$(BIN)/python tools/write_results.py $(OPTIONS)

lint: venv ## check style, types and the layers of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy tools
	$(BIN)/lint-imports --no-cache --no-logo

wheel: simulator ## build dist/, install the wheel outside the checkout, and use it with no JDK
	$(BIN)/python tools/check_install.py $(OPTIONS)

lowest: simulator ## install the lowest versions of the dependencies in build/lowest/, and test with them
	$(BIN)/python tools/check_lowest.py -n auto $(OPTIONS)

fuzz: venv ## fuzz our own parsers, for 40 seconds each; inputs that fail go to build/fuzz/
	$(BIN)/pip install --quiet atheris
	$(BIN)/python tools/fuzz.py $(OPTIONS)

bench: simulator ## measure the speed of the VM and the co-simulation, and run the long lockstep
	$(BIN)/python tools/benchmark.py $(OPTIONS)
	$(BIN)/python tools/benchmark_paper.py
	$(BIN)/python tools/benchmark_marking.py
	$(BIN)/python tools/benchmark_rtl.py $(ON_SIMULATOR)
	$(BIN)/python tools/benchmark_soc.py
	$(BIN)/python tools/benchmark_lockstep.py $(ON_SIMULATOR)

jars: venv ## rebuild the class library and the workloads from their sources (needs a JDK)
	$(BIN)/python tools/build_jars.py

venv: ## only set up .venv, which holds the wkheap command
	@$(PYTHON) tools/bootstrap.py
	@$(BIN)/python tools/compile_vm.py

simulator: venv
	@$(BIN)/python tools/get_simulator.py "$(SIMULATOR)"

verilator: venv ## install Verilator from conda-forge into .tools/, unless there is one
	@$(BIN)/python tools/get_simulator.py verilator

jdks: venv ## install JDKs 21 and 25 from conda-forge into build/jdks/, for the tests
	@$(BIN)/python tools/get_jdks.py

clean: ## remove results, waveforms and caches
	rm -rf build dist results waveforms/*.vcd waveforms/*.fst .hypothesis .mypy_cache .pytest_cache .ruff_cache
	find hdl sim vm tests tools -name __pycache__ -prune -exec rm -rf {} +

distclean: clean ## also remove .venv and .tools
	rm -rf .venv .tools
