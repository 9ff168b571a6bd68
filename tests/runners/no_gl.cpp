// Built in place of glsl.cpp where there is no EGL. Tests ask `missing_gl` first, and so never reach the rest.
#include "routes.hpp"

#include <stdexcept>

std::string missing_gl() { return "this build has no libepoxy with EGL"; }

std::vector<float> run_compute(const std::string& /*glsl*/, const Kernel& /*kernel*/,
                               std::span<const float> /*inputs*/) {
    throw std::logic_error(missing_gl());
}
std::vector<float> run_glsl_330(const Kernel& kernel, std::span<const float> inputs) {
    return run_compute("", kernel, inputs);
}
std::vector<float> run_glsl_es(const Kernel& kernel, std::span<const float> inputs) {
    return run_compute("", kernel, inputs);
}
std::vector<float> run_glsl_450(const Kernel& kernel, std::span<const float> inputs) {
    return run_compute("", kernel, inputs);
}
