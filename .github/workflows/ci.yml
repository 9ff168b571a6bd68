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
      - name: Put GCC 16, CMake 4.4 and Node.js 26 before Debian's
        run: |
          apt-get install -y libc6-dev clang-22
          micromamba create -y -p /opt/tools -c conda-forge gxx=16 cmake=4.4 nodejs=26
          printf '#!/bin/sh\nexec /opt/tools/bin/g++ --sysroot=/ "$@"\n' | tee /usr/local/bin/{g++,c++}
          chmod +x /usr/local/bin/{g++,c++}
          ln -s /opt/tools/bin/{cmake,ctest,cpack,node,npm} /usr/local/bin
          echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")" >/usr/lib/llvm-22/bin/x86_64-pc-linux-gnu.cfg
        shell: bash
      - run: git config --global safe.directory '*' && .ci/run

  # The other two run the tests that need no OpenGL. With CI set, the ones that do would fail for want of it.
  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: pipx install --force "cmake>=4.4"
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
      - run: pipx install --force "cmake>=4.4"
      - run: cmake -B build -T ClangCL -DHALFWAY_BUILD_BENCH=OFF -DHALFWAY_BUILD_EXAMPLES=OFF -DHALFWAY_TEST_SHADERS=OFF
      - run: cmake --build build --config Release --parallel 3
      - run: env -u CI ctest --test-dir build -C Release --output-on-failure
