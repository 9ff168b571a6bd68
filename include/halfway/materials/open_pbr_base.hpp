// The base of an `OpenPbr`, m, for one view: a metal, mixed with a dielectric over a body that is matt, dense or clear.
#pragma once

#include "../lobes/dielectric.hpp"
#include "../lobes/eon.hpp"
#include "../terms/dielectric_albedo.hpp"
#include "../terms/thin_film.hpp"
#include "material.hpp"
#include "open_pbr_mix.hpp"

#include <array>

namespace halfway::detail {

/// The facets of the base or of the coat, on the side that is shaded.
template <Vec3OrField V>
struct OpenPbrFacets {
    using S = scalar_t<V>;

    V n, tangent;
    V v;  ///< mirrored if it is below them, as it may be under a normal map, so that no light is lost there
    vec2_t<V> alphas;
    S eta;
    DielectricAlbedo<V> albedo;

    using fields = Fields<"OpenPbrFacets", "n", "tangent", "v", "alphas", "eta", "albedo">;

    HALFWAY_INLINE static constexpr OpenPbrFacets of(const V& normal, const V& given_tangent, const V& view,
                                                     const S& roughness, const S& anisotropy, const S& index) {
        const auto is_stretched = math::named<"is_stretched">(anisotropy > 0);
        const auto given = [&]() HALFWAY_INLINE_LAMBDA {
            return tangent_near(normal, math::named<"given">(math::normalize(given_tangent)));
        };
        const V t = math::named<"tangent">(math::when(is_stretched, given, around_normal(normal, V{1, 0, 0})));
        const auto stretched = [&]() HALFWAY_INLINE_LAMBDA { return open_pbr_alphas(roughness, anisotropy); };
        const auto widths = math::named<"alphas">(
            math::clamp(math::when(is_stretched, stretched, alpha_of(roughness)), S(min_roughness * min_roughness), 1));
        const V above = math::named<"view_above">(on_side_of(normal, view));
        return {normal,
                t,
                above,
                widths,
                index,
                DielectricAlbedo<V>::of(Facets<V>(normal, t, above, widths).v, widths, index, is_stretched,
                                        dielectric_albedo_fit)};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr Facets<V> facets() const { return {n, tangent, v, alphas}; }
    [[nodiscard]] HALFWAY_INLINE constexpr S cosine() const { return math::dot(n, v); }
};

/// The metal's Fresnel, the dielectric's, and what goes by the view alone, each times its weight.
template <Vec3 V>
struct BaseFresnel {
    F82<V> f82;
    scalar_t<V> eta;
    V metal, dielectric, level;

    [[nodiscard]] HALFWAY_INLINE constexpr V operator()(const scalar_t<V>& cosine) const {
        return metal * f82(cosine) + dielectric * fresnel_dielectric(cosine, eta) + level;
    }
};

template <Vec3OrField V>
struct Glass {
    V iors;
    V etas;                   ///< the far side's index over the viewer's
    scalar_t<V> inner_share;  ///< roughly how much is reflected within

    using fields = Fields<"Glass", "iors", "etas", "inner_share">;
};

template <Vec3 V, class M>
class OpenPbrBase {
    using S = scalar_t<V>;

public:
    condition_t<V> is_thin, is_clear, is_translucent, is_inside;

    /// `weight` is the share of light that the layers above leave.
    HALFWAY_INLINE constexpr OpenPbrBase(const M& m, const OpenPbrFacets<V>& surface, const condition_t<V>& is_back,
                                         const V& weight)
        : is_thin(open_pbr::is_thin(m)),
          is_clear(open_pbr::is_clear(m)),
          is_translucent(math::named<"is_translucent">(is_thin && m.subsurface_weight > 0 && m.base_metalness < 1)),
          is_inside(
              math::named<"is_inside">(is_clear && !is_thin && math::select(m.specular_ior < 1, !is_back, is_back))),
          m_(m),
          surface_(surface),
          metal_(math::named<"metal">(weight * open_pbr::metalness(m))),
          dielectric_(math::named<"dielectric">(weight * (1 - open_pbr::metalness(m)))),
          cover_(math::named<"film_cover">(math::saturate(m.thin_film_weight))),
          films_(math::named<"films">(math::when(cover_ > 0,
                                                 apart_on_lanes<S>([&]() HALFWAY_INLINE_LAMBDA { return films(); }),
                                                 Pair{splat<V>(0), splat<V>(0)}))),
          reflected_(
              math::named<"reflected">((surface.albedo.fresnel * (1 - cover_) + films_[1]) * surface.albedo.whole)),
          wall_(math::named<"wall">(math::when(
              is_clear && is_thin, [&]() HALFWAY_INLINE_LAMBDA { return wall(); }, Pair{splat<V>(0), splat<V>(0)}))) {}

    [[nodiscard]] HALFWAY_INLINE constexpr auto opaque() const {
        const V color = math::saturate(m_.base_color);
        const S share = open_pbr::matt_share(m_) * math::saturate(m_.base_weight);
        const auto again = [&]() HALFWAY_INLINE_LAMBDA { return eon().again(color); };
        const Pair matt{color * share, math::when(m_.base_diffuse_roughness > 0, again, 0) * share};
        const auto with_dense = [&]() HALFWAY_INLINE_LAMBDA {
            const V back = dense(math::select(is_thin, 1 - forward(), 1));
            return Pair{matt[0] + back, matt[1] + back};
        };
        const Pair colors = math::named<"body">(math::when(m_.subsurface_weight > 0, with_dense, matt));
        return Both<Body<false>, Gloss>{body<false>(surface_.n, surface_.v, colors), gloss()};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto translucent() const {
        const V through = dense(math::select(is_translucent, forward(), 0));
        return body<true>(-surface_.n, math::reflect(surface_.v, surface_.n), {through, through});
    }

    /// The side that `folded` takes light from.
    [[nodiscard]] HALFWAY_INLINE constexpr V folded_side() const {
        return math::select(is_thin, -surface_.n, surface_.n);
    }

    /// Each of a wall's two faces turns light by (eta - 1) times its tilt, where a mirror turns it by twice.
    [[nodiscard]] HALFWAY_INLINE constexpr auto folded(const Glass<V>& glass) const {
        const S blur = math::select(is_thin, math::min((glass.iors.y - 1) * S(std::numbers::sqrt2 / 2), 1), 1);
        const Facets<V> facets(folded_side(), surface_.tangent,
                               math::select(is_thin, math::reflect(surface_.v, surface_.n), surface_.v),
                               math::max(surface_.alphas * blur, S(min_roughness * min_roughness)));
        const V color = math::select(is_thin, wall_[1], math::select(is_inside, open_pbr::clear_share(m_), 0));
        return specular_lobe(
            dielectric_ * color,
            FoldedLobe<V>{{facets, glass.etas, is_dispersed()}, is_thin, math::select(is_thin, 1, glass.inner_share)});
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto refraction(const Glass<V>& glass) const {
        const V tint = math::select(m_.transmission_depth > 0, 1, math::saturate(m_.transmission_color));
        const V color =
            math::named<"clear_color">(open_pbr::clear_share(m_) + (tint - 1) * math::saturate(m_.transmission_weight));
        return specular_lobe(dielectric_ * color * math::select(is_inside, 1, 1 - reflected_),
                             FoldedRefractionLobe<V>{{surface_.facets(), glass.etas, is_dispersed()},
                                                     math::select(is_inside, 1 - glass.inner_share, 1)});
    }

    /// A coat changes what the surface reflects, but not where the light within it goes. At an index of 1 all facets
    /// would send the view the same way.
    [[nodiscard]] HALFWAY_INLINE constexpr Glass<V> glass() const {
        const auto made = [&]() HALFWAY_INLINE_LAMBDA {
            const S dispersion =
                math::saturate(m_.transmission_dispersion_scale) / math::max(m_.transmission_dispersion_abbe_number, 1);
            const V iors =
                math::max(cauchy_iors(open_pbr::weighted_ior(m_, denser(m_.specular_ior)), dispersion), S(1.01));
            const V etas = math::select(is_inside, 1 / iors, iors);
            return Glass<V>{iors, etas,
                            share_reflected_within(fresnel_dielectric(surface_.cosine(), etas.y), surface_.alphas.x)};
        };
        return math::named<"glass">(math::when(is_clear, made, Glass<V>{splat<V>(2), splat<V>(2), 0}));
    }

private:
    using Pair = std::array<V, 2>;
    template <bool IsBehind>
    using Body = Tinted<V, EonLobe<V, IsBehind>, Part::diffuse, Part::diffuse>;
    using Gloss = Tinted<V, FresnelLobe<V, BaseFresnel<V>>, Part::specular>;

    [[nodiscard]] HALFWAY_INLINE constexpr auto is_dispersed() const { return m_.transmission_dispersion_scale > 0; }
    [[nodiscard]] HALFWAY_INLINE constexpr Eon<S> eon() const { return {math::saturate(m_.base_diffuse_roughness)}; }

    /// Of a dense thin wall's light.
    [[nodiscard]] HALFWAY_INLINE constexpr S forward() const {
        return (1 + math::clamp(m_.subsurface_scatter_anisotropy, -1, 1)) / 2;
    }

    /// Its colour is what shows after any number of bounces.
    [[nodiscard]] HALFWAY_INLINE constexpr V dense(const S& share) const {
        return math::named<"dense_color">(math::saturate(m_.subsurface_color) * (open_pbr::dense_share(m_) * share));
    }

    /// `colors` are those of the first bounce and of the later ones.
    template <bool IsBehind>
    [[nodiscard]] HALFWAY_INLINE constexpr Body<IsBehind> body(const V& n, const V& v, const Pair& colors) const {
        const V entering = math::named<"entering">(dielectric_ * (1 - reflected_) * S(1 / math::pi));
        return {{n, v, eon()}, {colors[0] * entering, colors[1] * entering}};
    }

    /// What a dielectric's facets shadow goes to its body. A metal gets it back.
    [[nodiscard]] HALFWAY_INLINE constexpr Gloss gloss() const {
        const DielectricAlbedo<V>& albedo = surface_.albedo;
        const V tint = math::saturate(m_.specular_color), f0 = open_pbr::metal_color(m_);
        const S inverse = math::named<"inverse_albedo">(1 / albedo.whole);
        const V metal =
            math::named<"restored">(metal_ * math::saturate(m_.specular_weight) * with_later_bounces(f0, inverse - 1));
        // From within a solid, the clear share has a reflection of its own.
        const V dielectric =
            math::named<"outer">(dielectric_ * tint * math::select(is_inside, 1 - open_pbr::clear_share(m_), 1));
        const V second_face = math::named<"second_face">(dielectric_ * wall_[0]);
        const F82<V> f82 = F82<V>::of(f0, tint);
        const V of_film = math::named<"of_film">(metal * films_[0]),
                bare = math::named<"bare_metal">(metal * (1 - cover_));
        return {{{surface_.facets()},
                 {f82, surface_.eta, bare, dielectric * (1 - cover_),
                  math::named<"level">(of_film + dielectric * films_[1] + second_face * inverse)},
                 math::named<"gloss_albedo">((bare * f82(albedo.facet_cosine) + of_film) * albedo.whole +
                                             dielectric * reflected_ + second_face)},
                {splat<V>(1)}};
    }

    /// The film's reflectance over the metal and over the dielectric, times its cover. It is seen at the angle of the
    /// view.
    [[nodiscard]] HALFWAY_INLINE constexpr Pair films() const {
        const S above = math::named<"ior_above">(math::mix(1, denser(m_.coat_ior), open_pbr::coat_cover(m_)));
        const auto film = ThinFilm<V>::seen_at(surface_.cosine(), m_.thin_film_ior, m_.thin_film_thickness * 1000)
                              .under(above, surface_.cosine());
        const S f0 = f0_from_ior(open_pbr::weighted_ior(m_, denser(m_.specular_ior) / above) * above);
        const auto over = [&](const condition_t<V>& is_present, const V& base) HALFWAY_INLINE_LAMBDA {
            return math::when(
                is_present, [&]() HALFWAY_INLINE_LAMBDA { return math::min(film.over(base), 1) * cover_; }, 0);
        };
        return {over(m_.base_metalness > 0, open_pbr::metal_color(m_)), over(m_.base_metalness < 1, splat<V>(f0))};
    }

    /// What a thin wall's second face sends back, and what passes: the sums over light that goes to and fro between the
    /// two.
    [[nodiscard]] HALFWAY_INLINE constexpr Pair wall() const {
        const S path = 1 / refracted_cosine(surface_.cosine(), denser(m_.specular_ior));
        const V left = math::named<"left">(math::unit_pow(math::saturate(m_.transmission_color), path));
        const V turn = math::named<"turn">(left * reflected_);
        const V passed = math::named<"passed">(left * (1 - reflected_) * (1 - reflected_) * open_pbr::clear_share(m_) /
                                               math::max(1 - turn * turn, S(1e-6)));
        return {passed * turn, passed};
    }

    const M& m_;
    const OpenPbrFacets<V>& surface_;
    V metal_, dielectric_;  ///< the weights of the two
    S cover_;
    Pair films_;
    V reflected_;  ///< by the dielectric, before its tint
    Pair wall_;
};

}  // namespace halfway::detail
