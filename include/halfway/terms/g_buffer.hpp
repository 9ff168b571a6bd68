// From what a G-buffer or a texture stores to a position and a normal.
#pragma once

#include "../math/geometry.hpp"

namespace halfway {

/// Cigolle et al. (2014). n may have any length whose sum of components fits a float; zero gives (0, 0).
inline constexpr auto octahedral_encode = term<"octahedral_encode", "n">(
    "A direction as a point of the square from -1 to 1, with +z at its centre and -z at its corners.", []<Vec3 V>(V n) {
        const V size = math::named<"size">(math::abs(n));
        const V on_faces = math::named<"on_faces">(size / math::positive(size.x + size.y + size.z));
        const auto fold = math::named<"fold">(math::select(n.z < 0, on_faces.z, 0));
        const auto x = math::named<"x">(on_faces.x + fold), y = math::named<"y">(on_faces.y + fold);
        return vec2_t<V>{math::select(n.x < 0, -x, x), math::select(n.y < 0, -y, y)};
    });

inline constexpr auto octahedral_decode = term<"octahedral_decode", "encoded">(
    "The unit vector that octahedral_encode gave this point for.", []<Vec3 V>(vec2_t<V> encoded) {
        const auto z = math::named<"z">(1 - math::abs(encoded.x) - math::abs(encoded.y));
        // Neither coordinate is nearer to 0 than the fold is deep, so holding it to the fold gives that its sign.
        const auto fold = math::named<"fold">(math::min(z, 0));
        const auto unfolded = math::named<"unfolded">(encoded - math::clamp(encoded, fold, -fold));
        const V on_faces = math::named<"on_faces">(V{unfolded.x, unfolded.y, z});  // never short, so it needs no guard
        return on_faces * math::rsqrt(math::dot(on_faces, on_faces));
    });

/// The columns of the inverse of projection * view, or of the projection alone for positions in view space.
template <Vec3OrField V>
struct Unprojection {
    vec4_t<V> across{1, 0, 0, 0};
    vec4_t<V> upward{0, 1, 0, 0};
    vec4_t<V> inward{0, 0, 1, 0};
    vec4_t<V> origin{0, 0, 0, 1};

    using fields = Fields<"Unprojection", "across", "upward", "inward", "origin">;
};

/// From any matrix whose `m[i]` is column i, such as GLM's.
template <class Matrix>
    requires detail::Vec4Like<std::remove_cvref_t<decltype(std::declval<Matrix>()[0])>>
constexpr auto unprojection(const Matrix& inverse) {
    using S = std::remove_cvref_t<decltype(inverse[0].x)>;
    return Unprojection<basic_vec3<S>>{inverse[0], inverse[1], inverse[2], inverse[3]};
}

/// `uv` runs from 0 to 1 where clip space runs from -1 to 1. Reversed depth is the same with its own matrix; where its
/// far plane is at infinity, a depth of 0 gives a point about 1e12 away.
inline constexpr auto position_from_depth = term<"position_from_depth", "camera", "uv", "depth">(
    "The point that a pixel shows, where clip space has depths from 0 to 1, or reversed from 1 to 0.",
    []<Vec3 V>(Unprojection<V> camera, vec2_t<V> uv, scalar_t<V> depth) {
        const auto ndc = math::named<"ndc">(2 * uv - 1);
        const auto seen =
            math::named<"seen">(camera.inward * depth + camera.origin + camera.upward * ndc.y + camera.across * ndc.x);
        return seen.xyz() * (1 / math::max(seen.w, scalar_t<V>(1e-12)));
    });

inline constexpr auto position_from_gl_depth = term<"position_from_gl_depth", "camera", "uv", "depth">(
    "The point that a pixel shows, where clip space has depths from -1 to 1, as in OpenGL.",
    []<Vec3 V>(Unprojection<V> camera, vec2_t<V> uv, scalar_t<V> depth) {
        // Without `max`, NVIDIA's compiler multiplies this out, and the parts cancel.
        return position_from_depth(camera, uv, math::max(2 * depth - 1, -1));
    });

/// As glTF: `texel` runs from 0 to 1, and the tangent's w is +1 or -1. As MikkTSpace asks, the normal and the tangent
/// are taken as they are interpolated, and need only have much the same length.
inline constexpr auto mapped_normal = term<"mapped_normal", "texel", "normal", "tangent", "scale">(
    "The unit normal that a tangent-space normal map gives. scale multiplies its slopes.",
    []<Vec3 V>(V texel, V normal, vec4_t<V> tangent, scalar_t<V> scale) {
        const V local = math::named<"local">(2 * texel - 1);
        const V bitangent = math::named<"bitangent">(math::cross(normal, tangent.xyz()) * tangent.w);
        return math::normalize((tangent.xyz() * local.x + bitangent * local.y) * scale + normal * local.z);
    });

}  // namespace halfway
