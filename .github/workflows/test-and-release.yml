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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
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

  bundle:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a glibc as new as the one that built it, so an old system builds it.
          - { os: ubuntu-latest, container: "ubuntu:22.04" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'Linux'
        run: .ci/release-linux "$GITHUB_REF_NAME"
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os != 'Linux'
        run: |
          python -m pip install ".[bundle]"
          python .ci/bundle.py
          python .ci/release.py "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: dist/release/
          if-no-files-found: error

  release:
    needs: bundle
    runs-on: ubuntu-latest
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
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" bundles/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" bundles/* --verify-tag --generate-notes
          fi
