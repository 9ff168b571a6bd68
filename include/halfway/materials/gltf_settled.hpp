// What the extensions of a `Gltf`, m, come to before there is a normal or a view.
#pragma once

#include "../terms/charlie_albedo.hpp"
#include "../terms/thin_film.hpp"
#include "gltf_core.hpp"

#include <optional>

namespace halfway::detail {

/// A unit vector, or zero where the coat has none of its own.
template <template <class> class M, Vec3 V>
HALFWAY_INLINE constexpr V own_coat_normal(const M<V>& m) {
    const auto has_own = m.clearcoat > 0 && math::largest(math::abs(m.clearcoat_normal)) > 0;
    return math::named<"own_coat_normal">(
        math::when(has_own, [&]() HALFWAY_INLINE_LAMBDA { return math::normalize(m.clearcoat_normal); }, 0));
}

/// It reads no member before `ior`. Each part is worked out only where its extension is on.
template <Vec3 V>
struct GltfSettled {
    using S = scalar_t<V>;

    V coat_normal;

    condition_t<V> has_sheen;
    S sheen_row = 0;  ///< of the table of its albedo
    std::optional<Charlie<S>> fibres;

    condition_t<V> is_stretched;
    V tangent;       ///< a unit vector, or zero
    vec2_t<V> turn;  ///< the cosine and the sine of its rotation

    Reflectance<V> dielectric;
    V under_film;  ///< the amplitude that the dielectric reflects there

    V through;  ///< the share of light that the volume passes
    V iors = splat<V>(1), inverse_iors = splat<V>(1);

    template <class M>
    HALFWAY_INLINE constexpr explicit GltfSettled(const M& m)
        : coat_normal(own_coat_normal(m)), dielectric(m.core().dielectric()) {
        settle_sheen(m);
        settle_anisotropy(m);
        settle_volume(m);
        const auto bottom = [&]() HALFWAY_INLINE_LAMBDA {
            return ThinFilm<V>::bottom_of(dielectric.f0, m.iridescence_ior);
        };
        under_film = math::named<"under_film">(math::when(m.iridescence > 0, bottom, 0));
    }

private:
    HALFWAY_INLINE constexpr void settle_sheen(const auto& m) {
        has_sheen = math::named<"has_sheen">(math::largest(m.sheen_color) > 0);
        if (!anywhere(has_sheen)) return;
        const S roughness = math::saturate(m.sheen_roughness),
                alpha = math::named<"sheen_alpha">(roughness * roughness);
        sheen_row = charlie_albedo_row(alpha);
        fibres.emplace(alpha);
    }

    HALFWAY_INLINE constexpr void settle_anisotropy(const auto& m) {
        is_stretched = math::named<"is_stretched">(m.anisotropy_strength > 0);
        const auto rotation = [&]() HALFWAY_INLINE_LAMBDA {
            return vec2_t<V>{math::cos(m.anisotropy_rotation), math::sin(m.anisotropy_rotation)};
        };
        tangent = math::named<"given">(
            math::when(is_stretched, [&]() HALFWAY_INLINE_LAMBDA { return math::normalize(m.tangent); }, 0));
        turn = math::named<"turn">(math::when(is_stretched, rotation, vec2_t<V>{1, 0}));
    }

    HALFWAY_INLINE constexpr void settle_volume(const auto& m) {
        const auto absorbed = [&]() HALFWAY_INLINE_LAMBDA {
            return volume_transmittance(m.attenuation_color, m.attenuation_distance, m.thickness);
        };
        through =
            math::named<"through">(math::when(m.thickness > 0 && m.attenuation_distance > 0, absorbed, splat<V>(1)));
        if (!anywhere(m.transmission > 0 && m.thickness > 0)) return;
        // At an index of 1 all facets would send the view the same way.
        const S ior = math::select(m.ior > 0, math::min(m.ior, 100), 100);
        iors = math::max(dispersed_iors(ior, math::clamp(m.dispersion, 0, 100)), S(1.01));
        inverse_iors = 1 / iors;
    }
};

}  // namespace halfway::detail
