name: Check

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  systems:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-24.04, program: xvfb-run Toppletop/toppletop}
          - {system: macos, runner: macos-15, program: Toppletop/Toppletop.app/Contents/MacOS/toppletop}
          - {system: windows, runner: windows-2022, program: Toppletop/toppletop.exe}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool libgl1 libgl1-mesa-dri libglx-mesa0
      - run: python run.py lint
      - run: python run.py test --ignore=tests/gui
      - run: python run.py folder ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/Toppletop-*
      - name: Unpack the archive
        working-directory: dist
        run: python -c "import shutil, sys; shutil.unpack_archive(sys.argv[1])" Toppletop-*
      - name: Give Windows an OpenGL, which a runner with no graphics card lacks
        if: matrix.system == 'windows'
        uses: f3d-app/install-mesa-windows-action@v1
        with:
          path: ${{ github.workspace }}/dist/Toppletop
      - name: Run the folder's doctor
        working-directory: dist
        run: |
          trap 'cat report.json' EXIT
          ${{ matrix.program }} doctor --report report.json

  window:
    name: linux, with the window
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: .ci/run
