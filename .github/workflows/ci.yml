name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  PROJECT: .[mcp,provenance,watermark,export]

jobs:
  # Not .ci/run, which allows no skip: the public data sets of ../shared are not in the repository.
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/dev.py setup
      - run: .venv/bin/ruff check . && .venv/bin/ruff format --check .
      - run: .venv/bin/mypy
      - run: .venv/bin/lint-imports
      - run: python scripts/dev.py test

  shard:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu, macos, windows]
        shard: [1, 2, 3]
    runs-on: ${{ matrix.os }}-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -c requirements.lock "$PROJECT"
      - name: Evaluate the starter
        # Exit code 1 is a verdict, and Windows always has it for its exclusions: `release` decides.
        run: |
          for profile in compact full; do
            pytest --acadeval-profile="$profile" --acadeval-solver=starter \
              --acadeval-baseline="baselines/starter-$profile.json" \
              --acadeval-shard=${{ matrix.shard }}/3 \
              --acadeval-out="shards/$profile-${{ matrix.os }}/${{ matrix.shard }}" || [ $? = 1 ]
          done
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.os }}-${{ matrix.shard }}
          path: shards
          include-hidden-files: true
          if-no-files-found: error

  merge:
    needs: shard
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -c requirements.lock .
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - name: Merge each profile on each platform
        run: |
          for run in shards/*; do
            acadeval merge "runs/${run#shards/}" "$run"/*
          done
      - uses: actions/upload-artifact@v4
        with:
          name: runs
          path: runs
          include-hidden-files: true
          if-no-files-found: error

  release:
    needs: merge
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -c requirements.lock "$PROJECT"
      - uses: actions/download-artifact@v5
        with:
          name: runs
          path: runs
      - name: Write release evidence
        run: |
          acadeval release evidence runs/*
          acadeval verify evidence
          cat evidence/EVIDENCE.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: evidence
          path: evidence
          include-hidden-files: true
          if-no-files-found: error
