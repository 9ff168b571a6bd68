// The base of a `Gltf`, m, for one view: a metal, mixed with a dielectric over a body that is matt, translucent or
// clear.
#pragma once

#include "../core/out_of_line.hpp"
#include "../lobes/glass.hpp"
#include "gltf_settled.hpp"

#include <array>
#include <optional>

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

template <Vec3 V, class M>
class GltfBase {
    using S = scalar_t<V>;

public:
    condition_t<V> is_stretched, is_translucent, is_clear, is_solid, is_inside;

    /// `weight` is the share of light that the layers above leave.
    HALFWAY_INLINE constexpr GltfBase(const M& m, const GltfSettled<V>& settled, const GltfSide<V>& side,
                                      const S& weight)
        : is_stretched(settled.is_stretched),
          is_translucent(math::named<"is_translucent">(m.diffuse_transmission > 0 && m.metallic < 1)),
          is_clear(math::named<"is_clear">(m.transmission > 0 && m.metallic < 1)),
          is_solid(math::named<"is_solid">(m.thickness > 0)),
          is_inside(math::named<"is_inside">(is_clear && is_solid && side.is_back)),
          m_(m),
          settled_(settled),
          side_(side),
          alpha_(alpha_of(m.roughness)),
          facets_(make_facets()),
          energy_(Compensation<V>::of(m.energy_compensation, [&]() HALFWAY_INLINE_LAMBDA { return albedo(); })),
          fresnels_(math::named<"fresnels">(math::when(
              m.iridescence > 0, apart_on_lanes<S>([&]() HALFWAY_INLINE_LAMBDA { return under_film(); }), bare()))),
          metal_(math::named<"metal">(weight * m.core().metalness())),
          clear_(math::named<"clear">(weight * (1 - m.core().metalness()) * math::saturate(m.transmission))),
          diffuse_(math::named<"diffuse">(weight * (1 - m.core().metalness()) * (1 - math::saturate(m.transmission)))),
          left_(energy_.left_by(dielectric())) {}

    /// The reflection over the matt body, where it is isotropic.
    [[nodiscard]] HALFWAY_INLINE constexpr auto opaque() const {
        return over_matt(math::named<"isotropic">(math::select(is_stretched, 0, S(1))),
                         GgxLobe<V>{side_.n, side_.v, alpha_});
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto stretched() const {
        // Without compensation the albedo is not looked up, but f90 must still have its share of the samples.
        const S grazing = math::named<"grazing_share">(math::max(schlick_weight(cosine()), S(0.02)));
        const auto returned = math::select(energy_.share > 0, energy_.albedo, vec2_t<V>{1 - grazing, grazing});
        return over_matt(1, AnisotropicLobe<V>{{facets()}, math::max(returned, S(1e-3))});
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto translucent() const {
        const S weight = diffuse_ * math::saturate(m_.diffuse_transmission) * left_ * S(1 / math::pi);
        return diffuse_lobe(math::saturate(m_.diffuse_transmission_color) * settled_.through * weight,
                            TranslucentLobe<V>{body()});
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto sheet() const {
        const S gain = math::named<"sheet_gain">(1 / (energy_.albedo.x + energy_.albedo.y));
        return specular_lobe(m_.core().color() * (clear_ * left_),
                             SheetLobe<V>{facets(), entry(energy_.share), energy_.share, gain});
    }

    /// From within, Fresnel at each facet parts the light between this lobe and the next, compensated or not.
    [[nodiscard]] HALFWAY_INLINE constexpr auto refraction() const {
        const TintedEntry<V> entering = entry(math::select(is_inside, 0, energy_.share));
        const V etas = math::named<"etas">(math::select(is_inside, settled_.inverse_iors, settled_.iors));
        const S share = math::select(is_inside, 1 - inner_share(), entering.typical());
        return specular_lobe(m_.core().color() * settled_.through * (clear_ * math::select(is_inside, 1, left_)),
                             RefractionLobe<V>{{facets(), etas, m_.dispersion > 0}, entering, energy_.share, share});
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto inner_reflection() const {
        const auto& [f0, f90] = dielectric();
        return specular_lobe(splat<V>(clear_),
                             InnerReflectionLobe<V>{{facets()}, f0, f90, settled_.iors, inner_share()});
    }

private:
    using Fresnels = std::array<Reflectance<V>, 2>;  ///< the metal's and the dielectric's

    /// An isotropic surface has no tangent of its own, and takes any.
    [[nodiscard]] HALFWAY_INLINE constexpr std::optional<Facets<V>> make_facets() const {
        if (!anywhere(is_stretched || is_clear)) return {};
        const V tangent = math::named<"tangent">(
            turned_about(side_.outward, tangent_near(side_.outward, settled_.tangent), settled_.turn));
        const S strength = math::saturate(m_.anisotropy_strength);
        return std::optional<Facets<V>>(
            std::in_place, side_.n, tangent, side_.v,
            math::named<"alphas">(vec2_t<V>{math::mix(alpha_, 1, strength * strength), alpha_}));
    }
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): each caller is behind one of those conditions
    [[nodiscard]] HALFWAY_INLINE constexpr const Facets<V>& facets() const { return *facets_; }

    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> albedo() const {
        const auto isotropic = [&]() HALFWAY_INLINE_LAMBDA { return ggx_albedo(cosine(), alpha_); };
        const auto anisotropic = [&]() HALFWAY_INLINE_LAMBDA {
            return anisotropic_albedo(facets().v, facets().ggx.widths);
        };
        return math::when(is_stretched, apart_on_lanes<S>(anisotropic),
                          math::when(!is_stretched, isotropic, vec2_t<V>{1, 0}));
    }

    [[nodiscard]] HALFWAY_INLINE constexpr S cosine() const { return math::abs(math::dot(side_.n, side_.v)); }
    [[nodiscard]] HALFWAY_INLINE constexpr Fresnels bare() const { return {m_.core().metal(), settled_.dielectric}; }
    [[nodiscard]] HALFWAY_INLINE constexpr const Reflectance<V>& dielectric() const { return fresnels_[1]; }

    /// The film is seen at the angle of the view, so it moves both ends of Fresnel alike.
    [[nodiscard]] HALFWAY_INLINE constexpr Fresnels under_film() const {
        const auto film = ThinFilm<V>::seen_at(cosine(), m_.iridescence_ior, m_.iridescence_thickness);
        const S cover = math::saturate(m_.iridescence);
        const auto over = [&](const Reflectance<V>& base, const V& bottom) HALFWAY_INLINE_LAMBDA {
            const V fresnel = math::named<"film_fresnel">(film.over_bottom(bottom));
            const V held = math::named<"held">(fresnel - energy_.share * math::max(fresnel - 1, 0));
            return Reflectance<V>{math::mix(base.f0, held, cover), math::mix(base.f90, held, cover)};
        };
        return {over(m_.core().metal(), film.bottom_of(m_.core().color(), m_.iridescence_ior)),
                about<S>("dielectric",
                         [&]() HALFWAY_INLINE_LAMBDA { return over(settled_.dielectric, settled_.under_film); })};
    }

    template <class Gloss>
    [[nodiscard]] HALFWAY_INLINE constexpr auto over_matt(const S& weight, const Gloss& gloss) const {
        const auto [f0, f90] = reflectance(weight);
        const S matt = weight * diffuse_ * (1 - math::saturate(m_.diffuse_transmission)) * left_;
        return over_body(m_.core().color() * matt, body(), f0, f90, gloss);
    }

    [[nodiscard]] HALFWAY_INLINE constexpr BodyLobe<V, TintedEntry<V>> body() const {
        return {side_.n, side_.v, entry(energy_.share)};
    }

    /// From within a solid, the clear share has a reflection of its own.
    [[nodiscard]] HALFWAY_INLINE constexpr Reflectance<V> reflectance(const S& weight) const {
        return energy_.restored(fresnels_[0], weight * metal_) +
               energy_.restored(dielectric(), weight * (diffuse_ + math::select(is_inside, 0, clear_)));
    }

    [[nodiscard]] HALFWAY_INLINE constexpr TintedEntry<V> entry(const S& compensation) const {
        return TintedEntry<V>::under(dielectric().f0, dielectric().f90, 1 - compensation);
    }

    /// Roughly how much is reflected within, to choose a lobe by.
    [[nodiscard]] HALFWAY_INLINE constexpr S inner_share() const {
        const S smooth =
            math::largest(math::saturate(fresnel_inside(dielectric().f0, dielectric().f90, cosine(), settled_.iors)));
        return share_reflected_within(smooth, facets().ggx.widths.x);
    }

    const M& m_;
    const GltfSettled<V>& settled_;
    const GltfSide<V>& side_;
    S alpha_;
    std::optional<Facets<V>> facets_;  ///< if it is stretched or clear anywhere
    Compensation<V> energy_;
    Fresnels fresnels_;
    S metal_, clear_, diffuse_;  ///< the weights of the three kinds of surface
    S left_;                     ///< for the body, by the dielectric's reflection
};

}  // namespace halfway::detail
