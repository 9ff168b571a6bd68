// Built in place of nvidia.cpp where there is no CUDA toolkit.
#include "routes.hpp"

#include <stdexcept>

bool has_nvidia_card() { return false; }

void judge_by_nvrtc(const Kernel& /*kernel*/) { throw std::runtime_error("this build has no CUDA toolkit"); }

std::vector<float> run_on_card(const Kernel& kernel, std::span<const float> /*inputs*/, bool /*is_fast*/) {
    judge_by_nvrtc(kernel);
    return {};
}
