// Each CALL in a kernel must fail to build.
#include <halfway/gltf.hpp>

using namespace halfway;

// NOLINTBEGIN(misc-use-internal-linkage): a kernel that nothing can call would be dropped
constexpr float in_a_helper(vec3f n) { return lambert(n, n); }

__global__ void kernel(vec3f* v) {
    const Surface<vec3f> surface{v[0], v[1]};
    const Phong<vec3f> phong{.diffuse = v[2]};
    v[0].x = CALL;
}
// NOLINTEND(misc-use-internal-linkage)
