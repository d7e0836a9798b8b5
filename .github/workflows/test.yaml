name: Test

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: ./.github/actions/toolchain
      - uses: actions/setup-python@v6
        with: {python-version: "3.11"}
      # Ubuntu 24.04 denies them to ordinary users, and the scenarios keep providers off the network with one.
      - name: Allow user namespaces
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            ~/.cache/holdfast/target
            ~/.cache/holdfast/tools
          key: test-${{ hashFiles('Cargo.lock', 'e2e/python/pins/*') }}
          restore-keys: test-
      - run: .ci/run
        env:
          CARGO_INCREMENTAL: "0"
