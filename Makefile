# Needs Rust, a C compiler and Python 3.11 or later. Everything else installs itself into the cache.
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/holdfast
export CARGO_TARGET_DIR ?= $(CACHE)/target
TESTENV := $(CARGO_TARGET_DIR)/debug/testenv
RELEASE_TESTENV := $(CARGO_TARGET_DIR)/release/testenv
INSTALL := python3 e2e/python/install.py

.PHONY: help build release demo dev test scenarios availability sweep rate compare oracle bench footprint simulate soak install-check image lint tools crds catalog-docs lookups effects arguments check-wire check-arm test-slow

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 16

# Naming a test target gives dependencies the features that tests use, so that they are built only once.
build: ## Build the operator and the test environment
	cargo build --locked --workspace --bins --test scenarios

release: ## Build both with optimisation
	cargo build --locked --release --workspace --bin holdfast --bin testenv

demo: build ## Apply the examples, break two creates, and watch them recover
	@$(TESTENV) demo

dev: build ## Leave a cluster and the operator running, to play with
	@$(TESTENV) dev

test: build tools ## Run the unit tests, then the fast scenarios
	cargo test --locked --workspace

test-slow: build tools ## Run the slower scenarios
	cargo test --locked --workspace --test scenarios -- --ignored --skip availability::

scenarios: build ## Run the scenarios whose names contain ONLY=text
	cargo test --locked --workspace --test scenarios -- $(ONLY)

availability: ## Run the long scenarios of several replicas, of 1,000 creates and of every AWS kind
	$(MAKE) scenarios ONLY=availability::

sweep: build ## Offer every CRD to an API server, then take each example kind through faults; ONLY=text picks kinds
	$(if $(ONLY),,@$(TESTENV) check-crds)
	@$(TESTENV) conformance $(ONLY)

rate: build ## Measure how often the drawn kinds recover alone; ONLY=text takes other kinds
	@$(TESTENV) conformance --rate $(ONLY)

compare: build ## Put OpenTofu and Holdfast through the same faults; ONLY=text picks cases
	@$(TESTENV) compare $(if $(ONLY),"$(ONLY)")

oracle: build ## Make seeded edits through OpenTofu and Holdfast, and compare the clouds; ONLY=text picks kinds, SEED=n edits
	@$(CARGO_TARGET_DIR)/debug/oracle $(if $(SEED),--seed $(SEED)) $(if $(ROUNDS),--rounds $(ROUNDS)) $(ONLY)

bench: release ## Measure OpenTofu and Holdfast on the same work; ONLY=part picks parts
	@$(RELEASE_TESTENV) bench $(ONLY)

footprint: release ## Measure the operator's memory and writes while the examples are Ready
	@$(RELEASE_TESTENV) footprint

soak: simulate release ## Simulate, then keep 1,000 real objects changing for 20 minutes under faults and kills
	@$(RELEASE_TESTENV) soak

simulate: ## Run the simulator over a million seeds
	SEEDS=1000000 cargo test --locked --workspace --test simulator --config profile.dev.package.holdfast.opt-level=1

crds: build ## Write crds/: our own CRDs, and those of the kinds in examples/
	rm -f crds/*.yaml
	$(CARGO_TARGET_DIR)/debug/holdfast crds --output-dir crds
	$(CARGO_TARGET_DIR)/debug/holdfast crds --output-dir crds --cache-dir $(CACHE)/operator \
		--provider-mirror $$($(INSTALL) providers)/plugins $(addprefix -f ,$(wildcard examples/*/provider.yaml))

catalog-docs: build ## Check the catalog against the providers, and write docs/reference/kinds.md and the guessed references
	REWRITE_DOCS=1 cargo test --locked --workspace --test catalog

lookups: ## Derive how to find each AWS, Azure and Google type again; ONLY=text picks types
	python=$$($(INSTALL) probe)/bin/python && mirror=$$($(INSTALL) providers)/plugins && for pair in probe:aws probe:google probe.paths:azurerm; do \
		PYTHONPATH=.:e2e/python $$python -B -m $${pair%:*} $$mirror $${pair#*:} $(ONLY) || exit; done

effects: ## Derive what each type's create and delete do again; ONLY=text picks types
	python=$$($(INSTALL) probe)/bin/python && mirror=$$($(INSTALL) providers)/plugins && for provider in aws azurerm consul google openstack; do \
		PYTHONPATH=.:e2e/python $$python -B -m probe.effects $$mirror $$provider $(ONLY) || exit; done

arguments: ## Derive each argument's default, and whether it forces replacement, again; ONLY=text picks types
	python=$$($(INSTALL) probe)/bin/python && mirror=$$($(INSTALL) providers)/plugins && for provider in aws azurerm consul google openstack; do \
		PYTHONPATH=.:e2e/python $$python -B -m probe.arguments $$mirror $$provider $(ONLY) || exit; done

check-wire: build ## Check how the gate reads the recorded traffic in LOGS=folder, for PROVIDER=name
	@$(TESTENV) check-wire "$(PROVIDER)" "$(LOGS)"

check-arm: ## Check the fake of Azure against Azure's specifications, and against recorded replies
	python=$$($(INSTALL) armspecs)/bin/python && PYTHONPATH=e2e/python $$python -B -m arm.check

install-check: build ## Install HEAD from a packaged crate and from a git URL, and run a scenario with each
	e2e/install-check

image: build ## Build the image with no registry, and run the chart's scenarios in it; needs root, buildah and podman
	e2e/image-check

lint: ## Run rustfmt, clippy, actionlint, ruff and mypy
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	$$($(INSTALL) actionlint)/bin/actionlint
	bin=$$($(INSTALL) lint)/bin && cd e2e/python && $$bin/ruff format --check && $$bin/ruff check && $$bin/mypy

tools: ## Install every server and provider now, rather than on first use
	@$(INSTALL) kubernetes providers oldprovider opentofu moto discovery consul openstack gitops argocd prometheus >/dev/null
