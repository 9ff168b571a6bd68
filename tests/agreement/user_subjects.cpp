// Definitions from outside the library, which get the same treatment with no edit to it.
#include "../../examples/toon.hpp"
#include "../support/coated.hpp"
#include "describe.hpp"

namespace {

namespace math = halfway::math;

constexpr auto rim =
    halfway::term<"rim", "n", "v", "shininess">([]<halfway::Vec3 V>(V n, V v, halfway::scalar_t<V> shininess) {
        return math::pow(1 - math::min(halfway::lambert(n, v), 1), math::clamp(shininess, 0, 8));
    });

// The helpers of `math` that the library's own terms do not use.
constexpr auto fog = halfway::term<"fog", "u1", "u2">([]<halfway::Scalar S>(S u1, S u2) {
    const halfway::basic_vec3<S> offset{u1, u2, 1};
    return math::smoothstep(1, 0.25F, u1) + math::log2(1 + u2) * math::length(math::cross(offset, math::exp2(-offset)));
});

constexpr auto printed_ggx =
    halfway::term<"ggx_distribution", "n", "h", "alpha">([]<halfway::Vec3 V>(V n, V h, halfway::scalar_t<V> alpha) {
        const auto cosine = math::dot(n, h);
        const auto spread = math::max(cosine * cosine * (alpha * alpha - 1) + 1, 1e-9F);
        return math::select(cosine > 0, alpha * alpha / (spread * spread) * halfway::scalar_t<V>(1 / math::pi), 0);
    });

}  // namespace

Subject cancelling_ggx() { return describe(printed_ggx); }

std::vector<Subject> user_subjects() {
    return {describe(rim), describe(fog), describe(halfway::emitted<Toon>), describe(halfway::emitted<Coated>)};
}
