// Other libraries' vectors in `shade` and as batch ranges, with three namespaces open at once.
#include <halfway/batch.hpp>
#include <halfway/emit.hpp>
#include <halfway/environment.hpp>

#include <Eigen/Core>
#include <glm/ext.hpp>
#include <glm/glm.hpp>

#include <iomanip>
#include <iostream>

template <>
struct halfway::VectorTraits<Eigen::Vector3f> : halfway::IndexedVector<Eigen::Vector3f> {};

using namespace std;
using namespace glm;
using namespace halfway;

namespace {

template <class V>
bool works(const char* name) {
    const auto v = [](float x, float y, float z) { return convert<V>(vec3f{x, y, z}); };
    const array lights{point_light(v(3, 0, 4), v(25, 50, 75))};
    const Scene<V> scene{.eye = v(0, 0, 5), .lights = lights};
    const BlinnPhong<V> material{.diffuse = v(0.5F, 0.5F, 0.5F), .specular = v(0.25F, 0.25F, 0.25F), .shininess = 2};
    const vector<V> positions(70, v(0, 0, 0)), normals(70, v(0, 0, 2));
    vector<V> colors(70, v(0, 0, 0));
    shade_batch(constant_fields(material), {positions, normals}, scene, colors);
    colors.push_back(shade(material, Surface<V>{positions[0], normals[0]}, scene));
    colors.push_back(direct(material, Surface<V>{positions[0], normals[0]}, normals[0],
                            sphere_light(v(3, 0, 4), 0.005, v(1, 2, 3))));
    colors.back() = convert<V>(convert<vec3f>(colors.back()) * (1e6 / math::pi));

    bool right = unpack<V>(pack(material)).shininess == 2;
    for (const V& color : colors)
        right = right && math::length(convert<vec3f>(color) - vec3f{1, 2, 3} * 0.625F) < 1e-5F;
    if (!right) std::cerr << "wrong colour from " << name << '\n';
    return right;
}

}  // namespace

int main() {
    const vec3 n = normalize(vec3(0, 0, 2));
    bool right = lambert(n, reflect(-n, n)) > 0.999F && dot(n, n) > 0.999F && !emit(Language::glsl, phong).empty();
    right = works<vec3>("GLM") && works<array<float, 3>>("std::array") && works<Eigen::Vector3f>("Eigen") && right;
#ifdef __clang__
    using Extended = float __attribute__((ext_vector_type(3)));
    static_assert(sizeof(Extended) == 16 && !Vec3<float __attribute__((ext_vector_type(4)))>);
    right = works<Extended>("ext_vector_type") && right;
#endif
    return right ? 0 : 1;
}
