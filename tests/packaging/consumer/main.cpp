// Shades a batch and emits a shader.
#include <halfway/batch.hpp>
#include <halfway/emit.hpp>

int main() {
    using namespace halfway;
    const std::array lights{point_light(vec3f{0, 0, 2}, vec3f{4, 4, 4})};
    std::array<vec3f, 70> colors{};
    shade_batch(Phong<Field3>{.diffuse = {1, 2, 3}}, {.normal = {0, 0, 1}}, Scene<vec3f>{.lights = lights}, colors);
    const bool shaded = math::length(colors.back() - vec3f{1, 2, 3}) < 1e-5F;
    return shaded && emit(Language::glsl, phong).find("float hw_phong(") != std::string::npos ? 0 : 1;
}
