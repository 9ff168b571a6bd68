// The layers of a `Gltf`, m, for one view: a clear coat, over sheen, over the base.
#pragma once

#include "../lobes/charlie.hpp"
#include "../lobes/steps.hpp"
#include "gltf_base.hpp"

namespace halfway::detail {

template <Vec3 V>
struct GltfCoat {
    using S = scalar_t<V>;

    V n;
    S cover;  ///< its weight times its Fresnel, which goes by the view

    template <class M>
    HALFWAY_INLINE static constexpr GltfCoat of(const M& m, const V& own_normal, const GltfSide<V>& side) {
        // With no normal a point gets no light, whatever its coat's.
        const auto has_own = math::named<"has_coat_normal">(math::dot(own_normal, own_normal) > S(0.5) &&
                                                            math::dot(side.n, side.n) > S(0.5));
        const V normal = math::named<"coat_normal">(math::select(has_own, own_normal * side.sign, side.n));
        return {normal, cover_at(m, math::abs(math::dot(normal, side.v)))};
    }

    template <class M>
    HALFWAY_INLINE static constexpr S cover_at(const M& m, const S& cosine) {
        return math::named<"cover">(math::saturate(m.clearcoat) * (S(0.04) + S(0.96) * schlick_weight(cosine)));
    }
};

/// The base is dimmed by the sheen's albedo for the view, which is the simpler of the extension's two forms.
template <Vec3 V>
struct GltfSheen {
    using S = scalar_t<V>;

    S albedo;
    V color;

    template <class M>
    HALFWAY_INLINE static constexpr GltfSheen of(const M& m, const GltfSettled<V>& settled, const GltfSide<V>& side) {
        const auto look_up = [&]() HALFWAY_INLINE_LAMBDA {
            return charlie_albedo_in_row(sheen_cosine(side.n, side.v), settled.sheen_row);
        };
        const S returned = math::named<"sheen_albedo">(math::when(settled.has_sheen, look_up, 0));
        // The fitted masking lets smooth cloth return more than it gets, next to the horizon.
        const S excess = math::saturate(m.energy_compensation) * math::max(returned - 1, 0);
        return {returned, math::named<"sheen_tint">(math::saturate(m.sheen_color) * (1 / (1 + excess)))};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr S cover() const { return math::min(math::largest(color) * albedo, 1); }
};

/// `Settled` is a GltfSettled, or a reference to one.
template <Vec3 V, class M, class Settled>
class GltfLayers {
    using S = scalar_t<V>;

public:
    using Vector = V;

    HALFWAY_INLINE constexpr GltfLayers(const M& material, const auto& settled, const V& n, const V& v)
        : m_(material),
          settled_(settled),
          side_(GltfSide<V>::of(m_, n, v)),
          coat_(GltfCoat<V>::of(m_, settled_.coat_normal, side_)),
          sheen_(GltfSheen<V>::of(m_, settled_, side_)),
          lit_(math::select(m_.unlit > 0, 0, S(1))),
          under_coat_(math::named<"under_coat">(lit_ * (1 - coat_.cover))),
          base_(m_, settled_, side_, math::named<"under_sheen">(under_coat_ * (1 - sheen_.cover()))) {}
    GltfLayers(const GltfLayers&) = delete;
    GltfLayers& operator=(const GltfLayers&) = delete;
    ~GltfLayers() = default;

    template <class Visitor>
    [[nodiscard]] HALFWAY_INLINE constexpr auto visit_steps(Visitor visit) const {
        const auto& b = base_;
        const V& front = side_.n;
        return visit(
            Sometimes{"base", !b.is_stretched, front, [&]() HALFWAY_INLINE_LAMBDA { return b.opaque(); }},
            Sometimes{"stretched", b.is_stretched, front, [&]() HALFWAY_INLINE_LAMBDA { return b.stretched(); }},
            Sometimes{"translucent", b.is_translucent, behind, [&]() HALFWAY_INLINE_LAMBDA { return b.translucent(); }},
            Sometimes{"sheet", b.is_clear && !b.is_solid, behind, [&]() HALFWAY_INLINE_LAMBDA { return b.sheet(); }},
            Sometimes{"refraction", b.is_clear && b.is_solid, behind,
                      [&]() HALFWAY_INLINE_LAMBDA { return b.refraction(); }},
            Sometimes{"inner", b.is_inside, front, [&]() HALFWAY_INLINE_LAMBDA { return b.inner_reflection(); }},
            Sometimes{"sheen", settled_.has_sheen, front, [&]() HALFWAY_INLINE_LAMBDA { return sheen(); }},
            Sometimes{"coat", m_.clearcoat > 0, coat_.n, [&]() HALFWAY_INLINE_LAMBDA { return coat(); }});
    }

private:
    [[nodiscard]] HALFWAY_INLINE constexpr auto sheen() const {
        const auto& fibres = *settled_.fibres;  // NOLINT(bugprone-unchecked-optional-access): behind `has_sheen`
        return specular_lobe(sheen_.color * under_coat_, CharlieLobe<V>(side_.n, side_.v, fibres, sheen_.albedo));
    }

    /// Its Fresnel is in the weight, so the lobe is white.
    [[nodiscard]] HALFWAY_INLINE constexpr auto coat() const {
        const GgxLobe<V> gloss{coat_.n, side_.v, alpha_of(m_.clearcoat_roughness)};
        const auto energy =
            Compensation<V>::of(m_.energy_compensation, [&]() HALFWAY_INLINE_LAMBDA { return gloss.albedo(); });
        return specular_lobe(splat<V>(lit_ * coat_.cover * (1 + energy.lost)), WhiteGgxLobe<V>{gloss});
    }

    const M& m_;
    Settled settled_;
    GltfSide<V> side_;
    GltfCoat<V> coat_;
    GltfSheen<V> sheen_;
    S lit_, under_coat_;
    GltfBase<V, M> base_;
};

}  // namespace halfway::detail
