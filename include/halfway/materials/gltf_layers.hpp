// The layers of a `Gltf`, m, for one view: a clear coat, over sheen, over the base.
#pragma once

#include "../lobes/charlie.hpp"
#include "../lobes/glass.hpp"
#include "../lobes/layers.hpp"
#include "../terms/thin_film.hpp"
#include "gltf_core.hpp"

namespace halfway::detail {

/// The side of the surface that is shaded. What light passes through has two; anything else has only its front.
template <Vec3 V>
struct GltfSide {
    using S = scalar_t<V>;

    V outward, v;
    condition_t<V> is_back;
    S sign = math::named<"side">(math::select(is_back, S(-1), 1));
    V n = math::named<"facing">(outward * sign);

    template <class M>
    HALFWAY_INLINE static constexpr GltfSide of(const M& m, const V& normal, const V& view) {
        const auto passes_light = m.metallic < 1 && (m.transmission > 0 || m.diffuse_transmission > 0);
        return {normal, view, math::named<"is_back">(passes_light && math::dot(normal, view) < 0)};
    }
};

template <Vec3 V>
struct GltfCoat {
    using S = scalar_t<V>;

    V n;
    S cover;  ///< its weight times its Fresnel, which goes by the view

    template <class M>
    HALFWAY_INLINE static constexpr GltfCoat of(const M& m, const GltfSide<V>& side) {
        // With no normal a point gets no light, whatever its coat's.
        const auto has_own =
            m.clearcoat > 0 && math::largest(math::abs(m.clearcoat_normal)) > 0 && math::dot(side.n, side.n) > S(0.5);
        const auto own = [&]() HALFWAY_INLINE_LAMBDA { return math::normalize(m.clearcoat_normal) * side.sign; };
        const V normal = math::named<"coat_normal">(math::when(has_own, own, side.n));
        return {normal, cover_at(m, math::abs(math::dot(normal, side.v)))};
    }

    template <class M>
    HALFWAY_INLINE static constexpr S cover_at(const M& m, const S& cosine) {
        return math::named<"cover">(math::saturate(m.clearcoat) * (S(0.04) + S(0.96) * schlick_weight(cosine)));
    }

    /// Its Fresnel is in the weight, so the lobe is white.
    template <class M>
    [[nodiscard]] HALFWAY_INLINE constexpr auto lobe(const M& m, const V& v, const S& weight) const {
        const auto is_coated = m.clearcoat > 0;
        const GgxLobe<V> gloss{n, v, alpha_of(m.clearcoat_roughness)};
        const auto energy = Compensation<V>::of(math::select(is_coated, m.energy_compensation, 0),
                                                [&]() HALFWAY_INLINE_LAMBDA { return gloss.albedo(); });
        return only_where(is_coated,
                          specular_lobe(splat<V>(weight * cover * (1 + energy.lost)), WhiteGgxLobe<V>{gloss}));
    }
};

/// The base is dimmed by the sheen's albedo for the view, which is the simpler of the extension's two forms.
template <Vec3 V>
struct GltfSheen {
    using S = scalar_t<V>;

    condition_t<V> is_present;
    V color;
    CharlieLobe<V> fibres;

    template <class M>
    HALFWAY_INLINE static constexpr GltfSheen of(const M& m, const GltfSide<V>& side) {
        const auto present = math::named<"has_sheen">(math::largest(m.sheen_color) > 0);
        const S roughness = math::saturate(m.sheen_roughness);
        const auto lobe = CharlieLobe<V>::where(present, side.n, side.v, roughness * roughness);
        // The fitted masking lets smooth cloth return more than it gets, next to the horizon.
        const S excess = math::saturate(m.energy_compensation) * math::max(lobe.returned - 1, 0);
        return {present, math::named<"sheen_tint">(math::saturate(m.sheen_color) / (1 + excess)), lobe};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr S cover() const {
        return math::min(math::largest(color) * fibres.returned, 1);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr auto lobe(const S& weight) const {
        return only_where(is_present, specular_lobe(color * weight, fibres));
    }
};

/// A metal, mixed with a dielectric over a body that is matt, translucent or clear.
template <Vec3 V, class M>
class GltfBase {
    using S = scalar_t<V>;

public:
    HALFWAY_INLINE constexpr GltfBase(const M& material, const GltfSide<V>& side)
        : m_(material),
          side_(side),
          is_stretched_(math::named<"is_stretched">(m_.anisotropy_strength > 0)),
          is_clear_(math::named<"is_clear">(m_.transmission > 0 && m_.metallic < 1)),
          is_solid_(math::named<"is_solid">(m_.thickness > 0)),
          is_inside_(math::named<"is_inside">(is_clear_ && is_solid_ && side.is_back)),
          gloss_{side.n, side.v, alpha_of(m_.roughness)},
          facets_(side.n, tangent(), side.v, alphas()),
          energy_(Compensation<V>::of(m_.energy_compensation, [&]() HALFWAY_INLINE_LAMBDA { return albedo(); })),
          metal_(m_.core().metal()),
          dielectric_(m_.core().dielectric()) {
        const auto filmed = math::named<"filmed">(math::when(
            m_.iridescence > 0, [&]() HALFWAY_INLINE_LAMBDA { return under_film(); }, std::array{metal_, dielectric_}));
        metal_ = filmed[0];
        dielectric_ = filmed[1];
    }

    /// `weight` is the share of light that the layers above leave.
    [[nodiscard]] HALFWAY_INLINE constexpr auto lobes(const S& weight) const {
        const S metalness = m_.core().metalness(), dielectric = math::named<"dielectric">(weight * (1 - metalness));
        const S clear = math::named<"clear">(dielectric * math::saturate(m_.transmission));
        const S diffuse = math::named<"diffuse">(dielectric * (1 - math::saturate(m_.transmission)));
        const S left = energy_.left_by(dielectric_), translucence = math::saturate(m_.diffuse_transmission);

        // From within a solid, the clear share has a reflection of its own.
        const auto of_metal = energy_.restored(metal_, weight * metalness);
        const auto of_top = energy_.restored(dielectric_, math::select(is_inside_, diffuse, dielectric));
        const V f0 = math::named<"f0">(of_metal.f0 + of_top.f0), f90 = math::named<"f90">(of_metal.f90 + of_top.f90);
        const S stretched = math::select(is_stretched_, S(1), 0);

        const V color = m_.core().color(), through = transmittance();
        const V matt = color * (diffuse * (1 - translucence) * left);
        const V translucent =
            math::saturate(m_.diffuse_transmission_color) * through * (diffuse * translucence * left * S(1 / math::pi));
        const TintedEntry<V> entry = entry_for(energy_.share);
        using Stretched = Tinted<V, AnisotropicLobe<V>, Part::specular, Part::specular>;
        return (over_body(matt, entry, f0 * (1 - stretched), f90 * (1 - stretched), gloss_) +
                only_where(is_stretched_, Stretched{{facets_, energy_.albedo}, {f0 * stretched, f90 * stretched}})) +
               (only_where(m_.diffuse_transmission > 0,
                           diffuse_lobe(translucent, TranslucentLobe<V>{{side_.n, side_.v, entry}})) +
                glass(color * through, clear, left));
    }

private:
    [[nodiscard]] HALFWAY_INLINE constexpr V tangent() const {
        const auto given = [&]() HALFWAY_INLINE_LAMBDA {
            return turned_about(side_.outward, tangent_near(side_.outward, m_.tangent), m_.anisotropy_rotation);
        };
        const auto any = [&]() HALFWAY_INLINE_LAMBDA { return around_normal(side_.outward, V{1, 0, 0}); };
        return math::named<"tangent">(math::when(is_stretched_, given, math::when(is_clear_, any, splat<V>(0))));
    }

    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> alphas() const {
        const S strength = math::saturate(m_.anisotropy_strength);
        return math::named<"alphas">(vec2_t<V>{math::mix(gloss_.alpha, 1, strength * strength), gloss_.alpha});
    }

    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> albedo() const {
        const auto isotropic = [&]() HALFWAY_INLINE_LAMBDA { return gloss_.albedo(); };
        const auto anisotropic = [&]() HALFWAY_INLINE_LAMBDA { return anisotropic_albedo(facets_.v, facets_.alphas); };
        return math::when(is_stretched_, anisotropic, math::when(!is_stretched_, isotropic, vec2_t<V>{1, 0}));
    }

    /// The film is seen at the angle of the view, so it moves both ends of Fresnel alike.
    [[nodiscard]] HALFWAY_INLINE constexpr std::array<Reflectance<V>, 2> under_film() const {
        const auto film = ThinFilm<V>::seen_at(math::abs(gloss_.n_dot_v), m_.iridescence_ior, m_.iridescence_thickness);
        const S cover = math::saturate(m_.iridescence);
        const auto over = [&](const Reflectance<V>& base) HALFWAY_INLINE_LAMBDA {
            const V fresnel = math::named<"film_fresnel">(film.over(base.f0));
            const V held = math::named<"held">(fresnel - energy_.share * math::max(fresnel - 1, 0));
            return Reflectance<V>{math::mix(base.f0, held, cover), math::mix(base.f90, held, cover)};
        };
        return {over(metal_), over(dielectric_)};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr TintedEntry<V> entry_for(const S& compensation) const {
        return TintedEntry<V>::under(dielectric_.f0, dielectric_.f90, 1 - compensation, m_.iridescence > 0);
    }

    [[nodiscard]] HALFWAY_INLINE constexpr V transmittance() const {
        const auto absorbed = [&]() HALFWAY_INLINE_LAMBDA {
            return volume_transmittance(m_.attenuation_color, m_.attenuation_distance, m_.thickness);
        };
        return math::named<"through">(math::when(is_solid_ && m_.attenuation_distance > 0, absorbed, splat<V>(1)));
    }

    /// From within, Fresnel at each facet parts the light between the last two lobes, compensated or not.
    [[nodiscard]] HALFWAY_INLINE constexpr auto glass(const V& tint, const S& weight, const S& left) const {
        const S ior = math::select(m_.ior > 0, math::min(m_.ior, 100), 100);
        // At an index of 1 all facets would send the view the same way.
        const V iors = math::named<"iors">(math::max(dispersed_iors(ior, math::clamp(m_.dispersion, 0, 100)), S(1.01)));
        const auto reflected_inside = [&]() HALFWAY_INLINE_LAMBDA {
            const S smooth = math::largest(fresnel_inside(dielectric_.f0, dielectric_.f90, facets_.v.z, iors));
            return math::mix(smooth, S(0.5), math::clamp(2 * facets_.alphas.x, S(0.05), 1));
        };
        const S inner_share = math::named<"inner_share">(math::when(is_inside_, reflected_inside, 0));

        const TintedEntry<V> entry = entry_for(math::select(is_inside_, 0, energy_.share));
        const V color = math::named<"glass_color">(tint * (weight * math::select(is_inside_, 1, left)));
        const S solid = math::select(is_solid_, S(1), 0);
        const SheetLobe<V> sheet{facets_, entry, energy_.share, 1 / (energy_.albedo.x + energy_.albedo.y)};
        const RefractionLobe<V> refraction{
            facets_,           entry,
            energy_.share,     math::named<"etas">(math::select(is_inside_, 1 / iors, iors)),
            m_.dispersion > 0, math::select(is_inside_, 1 - inner_share, entry.typical())};
        const InnerReflectionLobe<V> inner{{facets_, {0, 0}}, dielectric_.f0, dielectric_.f90, iors, inner_share};
        return only_where(is_clear_ && !is_solid_, specular_lobe(color * (1 - solid), sheet)) +
               (only_where(is_clear_ && is_solid_, specular_lobe(color * solid, refraction)) +
                only_where(is_inside_, specular_lobe(splat<V>(math::select(is_inside_, weight, 0)), inner)));
    }

    const M& m_;
    const GltfSide<V>& side_;
    condition_t<V> is_stretched_, is_clear_, is_solid_, is_inside_;
    GgxLobe<V> gloss_;
    Facets<V> facets_;
    Compensation<V> energy_;
    Reflectance<V> metal_, dielectric_;
};

}  // namespace halfway::detail
