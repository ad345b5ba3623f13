name: Test and release

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # One job tests a system and then builds its bundle, so a failure holds back no other system's.
  system:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false # so that every system tests the same bytes
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[test]"
          env -u CI python -m pytest # With CI set, the tests on X11 would fail instead of being skipped.
      - if: github.ref_type == 'tag' && runner.os == 'Linux'
        # A Linux bundle needs a glibc as new as the one that built it, so an old system builds it.
        run: |
          git clean -xdfq
          docker run --rm -v "$PWD:/hanoi" -w /hanoi ubuntu:22.04 .ci/release-linux "$GITHUB_REF_NAME"
      - if: github.ref_type == 'tag' && runner.os != 'Linux'
        run: |
          python -m venv .venv-release # without the tests' libraries
          if [ "$RUNNER_OS" = Windows ]; then source .venv-release/Scripts/activate; else source .venv-release/bin/activate; fi
          python -m pip install ".[bundle]"
          python .ci/bundle.py
          python .ci/release.py "$GITHUB_REF_NAME"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: dist/release/
          if-no-files-found: error

  release:
    needs: system
    if: ${{ github.ref_type == 'tag' && !cancelled() }} # It publishes whichever bundles were built.
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: bundles
          merge-multiple: true
      - run: |
          ls bundles/* # With no bundle at all, this fails and nothing is released.
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" bundles/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" bundles/* --verify-tag --generate-notes
          fi
