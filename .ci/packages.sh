# shellcheck shell=bash disable=SC2034,SC2154
# What ./dev and CI install, and how. GCC 16, CMake 4.4 and Node.js 26 must be there already. The caller sets `root`.

base_packages=(ninja-build pkg-config libglm-dev libxsimd-dev libepoxy-dev libegl1 libegl-mesa0 libgl1 libopengl0
    libgles2 libgl1-mesa-dri)
example_packages=(libassimp-dev libtinygltf-dev zlib1g-dev libstb-dev libopenexr-dev libcli11-dev)
[[ $(uname -m) == x86_64 ]] && example_packages+=(libembree-dev)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Elsewhere than on Debian and Ubuntu, CMake finds or fetches what it can.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "installing with apt-get: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

install_test_tools() {
    local tools=(doctest-dev libeigen3-dev glslang-tools spirv-cross assimp-testmodels locales clang-22)
    install_packages "${base_packages[@]}" "${example_packages[@]}" "${tools[@]}"

    local webgpu=$root/tests/runners/webgpu
    if [[ ! -d $webgpu/node_modules/webgpu ]] && command -v npm >/dev/null; then
        echo "installing with npm, in $webgpu: webgpu" >&2
        (cd "$webgpu" && npm ci --ignore-scripts --no-audit --no-fund >&2)
    fi
}

# The benchmarks' fastest rivals. Debian's Highway has no fast power.
install_rivals() {
    [[ -x $root/build-rivals/bin/ispc ]] || micromamba create -y -q -p "$root/build-rivals" -c conda-forge libhwy ispc >&2
}

# nvcc and NVRTC, which need no card. nvcc takes no GCC as new as ours, so its host compiler is Debian's.
install_cuda() {
    install_packages g++-12
    export PATH=$PATH:$root/build-cuda/bin NVCC_CCBIN=${NVCC_CCBIN:-g++-12}
    command -v nvcc >/dev/null || micromamba create -y -q -p "$root/build-cuda" -c conda-forge cuda-nvcc-impl cuda-nvrtc-dev libcurand-dev >&2
}
