name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A bundle needs a system at least as new as the one that built it.
    container:
      image: python:3.11-bookworm
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: git config --global safe.directory '*'
      - run: bash .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/toros-y-vacas*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    env:
      PIP_CONSTRAINT: ${{ github.workspace }}/packaging/requirements.txt # test what is shipped
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/run.py test
      - run: choco install nsis --no-progress
      - run: python packaging/build.py
      - name: Install, and play
        shell: pwsh
        run: |
          Start-Process -Wait (Resolve-Path dist/*-setup.exe).Path /S
          $env:TOROS_COMMAND = (Resolve-Path -ErrorAction Stop "$env:LOCALAPPDATA/Programs/Toros y vacas/toros.exe").Path
          python packaging/run.py test tests/end_to_end/test_offscreen.py
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/toros-y-vacas*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    env:
      PIP_CONSTRAINT: ${{ github.workspace }}/packaging/requirements.txt # test what is shipped
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/run.py test
      - run: python packaging/build.py
      - name: Play
        run: python packaging/run.py test tests/end_to_end/test_offscreen.py
        env:
          TOROS_COMMAND: build/darwin/image/Toros y vacas.app/Contents/MacOS/toros
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/toros-y-vacas*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: The tag names the version that was built
        run: test -f "toros-y-vacas-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes toros-y-vacas*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
