name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global safe.directory '*' && .ci/run

  # The other two run the tests that need no OpenGL. With CI set, the ones that do would fail for want of it.
  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: cmake -B build -DHALFWAY_BUILD_BENCH=OFF -DHALFWAY_BUILD_EXAMPLES=OFF
      - run: cmake --build build --parallel 3
      - name: Test, and compile the MSL with Apple's compiler
        run: env -u CI ctest --test-dir build --output-on-failure

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cmake -B build -T ClangCL -DHALFWAY_BUILD_BENCH=OFF -DHALFWAY_BUILD_EXAMPLES=OFF -DHALFWAY_TEST_SHADERS=OFF
      - run: cmake --build build --config Release --parallel 3
      - run: env -u CI ctest --test-dir build -C Release --output-on-failure
