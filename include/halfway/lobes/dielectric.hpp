// GGX facets under any Fresnel, and glass that loses no light. The viewer is above the facets.
#pragma once

#include "../core/out_of_line.hpp"
#include "../terms/fresnel.hpp"
#include "glass.hpp"

namespace halfway::detail {

/// `fresnel(cosine)` gives a scalar or a colour.
template <Vec3 V, class Fresnel>
struct FresnelLobe : Mirroring<V> {
    using Share = std::invoke_result_t<Fresnel, scalar_t<V>>;

    Fresnel fresnel;
    Share returned;

    [[nodiscard]] HALFWAY_INLINE constexpr Share eval(const V& l) const {
        const auto lit = [&]() HALFWAY_INLINE_LAMBDA {
            const auto facet = this->facet(l);
            return math::named<"fresnel">(fresnel(facet.h_length / 2)) * facet.white();
        };
        return math::when(math::dot(this->facets.n, l) > 0, lit, 0);
    }
    /// It is never 0, as the share may be larger at another facet.
    [[nodiscard]] HALFWAY_INLINE constexpr Share albedo() const { return returned + scalar_t<V>(1e-4); }
};

template <Scalar S>
struct DielectricFresnel {
    S eta;

    [[nodiscard]] HALFWAY_INLINE constexpr S operator()(const S& cosine) const {
        return fresnel_dielectric(cosine, eta);
    }
};

// Within rough glass much light meets several facets, by a share that no small table holds. So the next two lobes have
// no shadowing, and what a facet sends to the wrong side of the surface is mirrored back. Each facet's light is then
// all accounted for.

/// The reflection within a solid. Upside down and with no Fresnel, it is what passes through a thin wall.
template <Vec3 V>
struct FoldedLobe : Boundary<V> {
    using S = scalar_t<V>;

    condition_t<V> is_wall;
    S share;  ///< near enough to choose a lobe by

    [[nodiscard]] HALFWAY_INLINE constexpr V eval(const V& l) const {
        return both_ways(l, [&](const V& way) HALFWAY_INLINE_LAMBDA {
            const auto reflected = [&]() HALFWAY_INLINE_LAMBDA {
                const S cosine = math::named<"facet_cosine">(math::length(way + this->facets.v) / 2);
                return this->for_each_eta([&](const S& eta)
                                              HALFWAY_INLINE_LAMBDA { return fresnel_dielectric(cosine, eta); });
            };
            return math::when(!is_wall, reflected, 1) * this->facets.mirrored_density(way);
        });
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        const V l = math::named<"mirrored">(mirrored_in(this->facets.draw(u1, u2), this->facets.v));
        return this->facets.world({l.x, l.y, math::abs(l.z)});
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const {
        return both_ways(l, [&](const V& way) HALFWAY_INLINE_LAMBDA { return this->facets.mirrored_density(way); });
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const { return share; }

private:
    template <class Function>
    [[nodiscard]] HALFWAY_INLINE constexpr auto both_ways(const V& to_light, Function of) const {
        const V l = this->facets.local(to_light);
        return math::when(l.z > 0, apart_on_lanes<S>([&]() HALFWAY_INLINE_LAMBDA {
                              return of(l) +
                                     about<S>("folded", [&]() HALFWAY_INLINE_LAMBDA { return of(upside_down(l)); });
                          }),
                          0);
    }
};

/// From the denser side it has the Fresnel that the folded reflection leaves. From the other it has none, and its
/// integral is 1.
template <Vec3 V>
struct FoldedRefractionLobe : Boundary<V> {
    using S = scalar_t<V>;

    S share;

    [[nodiscard]] HALFWAY_INLINE constexpr V eval(const V& l) const {
        return both_ways(l, [&](const V& way, const S& eta) HALFWAY_INLINE_LAMBDA {
            const auto through = refracted(this->facets.ggx, way, this->facets.v, eta);
            const auto leaving = [&]()
                                     HALFWAY_INLINE_LAMBDA { return 1 - fresnel_dielectric(through.cosine, 1 / eta); };
            return through.unmasked * math::when(is_inside(), leaving, 1);
        });
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        const V l = this->drawn(u1, u2);
        return this->facets.world({l.x, l.y, -math::abs(l.z)});
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const {
        const V each = math::named<"each">(both_ways(l, [&](const V& way, const S& eta) HALFWAY_INLINE_LAMBDA {
            return refracted(this->facets.ggx, way, this->facets.v, eta).unmasked;
        }));
        return (each.x + each.y + each.z) / 3;
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const { return share; }

private:
    [[nodiscard]] HALFWAY_INLINE constexpr auto is_inside() const { return this->etas.y < 1; }

    /// Only light that leaves a solid can be bent back above the surface.
    template <class Function>
    [[nodiscard]] HALFWAY_INLINE constexpr V both_ways(const V& to_light, Function of) const {
        const V l = this->facets.local(to_light);
        const auto passed = [&]() HALFWAY_INLINE_LAMBDA {
            return this->for_each_eta([&](const S& eta) HALFWAY_INLINE_LAMBDA {
                const auto folded = [&]() HALFWAY_INLINE_LAMBDA { return of(upside_down(l), eta); };
                return of(l, eta) +
                       about<S>("folded", [&]() HALFWAY_INLINE_LAMBDA { return math::when(is_inside(), folded, 0); });
            }) * (S(0.5) / this->facets.view_area());
        };
        return math::when(l.z < 0, apart_on_lanes<S>(passed), 0);
    }
};

}  // namespace halfway::detail
