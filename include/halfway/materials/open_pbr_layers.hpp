// The layers of an `OpenPbr`, m, for one view: fuzz, over a coat, over the base. Each passes on what it does not
// reflect.
#pragma once

#include "../lobes/fuzz.hpp"
#include "../lobes/steps.hpp"
#include "open_pbr_base.hpp"

namespace halfway::detail {

/// What light passes through, and a thin wall, have two sides. Anything else has only its front.
template <Vec3 V>
struct OpenPbrSide {
    V n, v;
    condition_t<V> is_back;

    template <class M>
    HALFWAY_INLINE static constexpr OpenPbrSide of(const M& m, const V& normal, const V& view) {
        const auto has_two = open_pbr::is_thin(m) || open_pbr::is_clear(m);
        return {normal, view, math::named<"is_back">(has_two && math::dot(normal, view) < 0)};
    }

    /// A layer's own normal, on this side. With no normal a point gets no light, whatever its layers' are.
    [[nodiscard]] HALFWAY_INLINE constexpr V normal_of(const V& given) const {
        const auto has_own = math::largest(math::abs(given)) > 0 && math::dot(n, n) > scalar_t<V>(0.5);
        const V outward = math::named<"outward">(
            math::when(has_own, [&]() HALFWAY_INLINE_LAMBDA { return face_view(math::normalize(given), n); }, n));
        return math::named<"facing">(math::select(is_back, -outward, outward));
    }
};

template <Vec3OrField V>
struct OpenPbrCoat {
    using S = scalar_t<V>;

    OpenPbrFacets<V> surface;
    S albedo;
    V passed;  ///< to the base and back, over all the surface

    using fields = Fields<"OpenPbrCoat", "surface", "albedo", "passed">;

    template <class M>
    HALFWAY_INLINE static constexpr OpenPbrCoat of(const M& m, const OpenPbrSide<V>& side) {
        const auto coated = [&]() HALFWAY_INLINE_LAMBDA {
            const auto top =
                OpenPbrFacets<V>::of(side.normal_of(m.geometry_coat_normal), m.geometry_coat_tangent, side.v,
                                     m.coat_roughness, m.coat_roughness_anisotropy, denser(m.coat_ior));
            const S returned = top.albedo.whole * top.albedo.fresnel;
            const V through = open_pbr::coat_transmittance(m, top.cosine(), 1) * (1 - returned);
            return OpenPbrCoat{top, returned,
                               math::mix(1, through, open_pbr::coat_cover(m)) * open_pbr::darkening(m, top.cosine())};
        };
        const OpenPbrFacets<V> flat{side.n, side.n, side.n, {1, 1}, 1, {1, 1, 0}};
        return math::named<"coat">(
            math::when(m.coat_weight > 0, apart_on_lanes<S>(coated), OpenPbrCoat{flat, 0, splat<V>(1)}));
    }
};

template <Vec3OrField V>
struct OpenPbrFuzz {
    V n, lean;
    scalar_t<V> sharpness;
    scalar_t<V> cover;  ///< its weight times its albedo

    using fields = Fields<"OpenPbrFuzz", "n", "lean", "sharpness", "cover">;

    /// It settles on the coat where there is one.
    template <class M>
    HALFWAY_INLINE static constexpr OpenPbrFuzz of(const M& m, const V& base_normal, const V& coat_normal, const V& v) {
        const auto fuzzy = [&]() HALFWAY_INLINE_LAMBDA {
            const V normal =
                math::named<"fuzz_normal">(math::unit(math::mix(base_normal, coat_normal, open_pbr::coat_cover(m))));
            const V fit = math::named<"fit">(fuzz_fit(math::abs(math::dot(normal, v)), m.fuzz_roughness));
            return OpenPbrFuzz{normal, (v - normal * math::dot(normal, v)) * fit.y, fit.x,
                               math::saturate(m.fuzz_weight) * fit.z};
        };
        return math::named<"fuzz">(math::when(m.fuzz_weight > 0, fuzzy, OpenPbrFuzz{base_normal, splat<V>(0), 1, 0}));
    }
};

template <Vec3 V, class M>
class OpenPbrLayers {
    using S = scalar_t<V>;

public:
    using Vector = V;

    HALFWAY_INLINE constexpr OpenPbrLayers(const M& material, const V& n, const V& v)
        : m_(material),
          side_(OpenPbrSide<V>::of(m_, n, v)),
          surface_(OpenPbrFacets<V>::of(side_.normal_of(m_.geometry_normal), m_.geometry_tangent, v, roughness(),
                                        m_.specular_roughness_anisotropy,
                                        math::named<"eta">(open_pbr::weighted_ior(m_, open_pbr::ior_under_coat(m_))))),
          coat_(about<S>("coat", [&]() HALFWAY_INLINE_LAMBDA { return OpenPbrCoat<V>::of(m_, side_); })),
          fuzz_(OpenPbrFuzz<V>::of(m_, surface_.n, coat_.surface.n, v)),
          under_fuzz_(math::named<"under_fuzz">(open_pbr::opacity(m_) * (1 - fuzz_.cover))),
          base_(m_, surface_, side_.is_back, math::named<"under_coat">(coat_.passed * under_fuzz_)),
          glass_(base_.glass()) {}
    OpenPbrLayers(const OpenPbrLayers&) = delete;
    OpenPbrLayers& operator=(const OpenPbrLayers&) = delete;
    ~OpenPbrLayers() = default;

    template <class Visitor>
    [[nodiscard]] HALFWAY_INLINE constexpr auto visit_steps(Visitor visit) const {
        const auto& b = base_;
        return visit(
            Sometimes{"base", true, surface_.n, [&]() HALFWAY_INLINE_LAMBDA { return b.opaque(); }},
            Sometimes{"translucent", b.is_translucent, behind, [&]() HALFWAY_INLINE_LAMBDA { return b.translucent(); }},
            Sometimes{"folded", b.is_inside || (b.is_clear && b.is_thin), b.folded_side(),
                      [&]() HALFWAY_INLINE_LAMBDA { return b.folded(glass_); }},
            Sometimes{"refraction", b.is_clear && !b.is_thin, behind,
                      [&]() HALFWAY_INLINE_LAMBDA { return b.refraction(glass_); }},
            Sometimes{"coat", m_.coat_weight > 0, coat_.surface.n, [&]() HALFWAY_INLINE_LAMBDA { return coat(); }},
            Sometimes{"fuzz", m_.fuzz_weight > 0, fuzz_.n, [&]() HALFWAY_INLINE_LAMBDA { return fuzz(); }});
    }

private:
    [[nodiscard]] HALFWAY_INLINE constexpr S roughness() const {
        const S own = math::saturate(m_.specular_roughness);
        const auto coated = [&]() HALFWAY_INLINE_LAMBDA {
            return math::mix(own, coat_roughening(own, math::saturate(m_.coat_roughness)), open_pbr::coat_cover(m_));
        };
        return math::named<"roughness">(math::when(m_.coat_weight > 0, coated, own));
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto coat() const {
        return specular_lobe(
            splat<V>(under_fuzz_ * open_pbr::coat_cover(m_)),
            FresnelLobe<V, DielectricFresnel<S>>{{coat_.surface.facets()}, {coat_.surface.eta}, coat_.albedo});
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto fuzz() const {
        return specular_lobe(math::saturate(m_.fuzz_color) * (open_pbr::opacity(m_) * fuzz_.cover),
                             FuzzLobe<V>{fuzz_.n, fuzz_.sharpness, fuzz_.lean});
    }

    const M& m_;
    OpenPbrSide<V> side_;
    OpenPbrFacets<V> surface_;
    OpenPbrCoat<V> coat_;
    OpenPbrFuzz<V> fuzz_;
    S under_fuzz_;
    OpenPbrBase<V, M> base_;
    Glass<V> glass_;
};

}  // namespace halfway::detail
