// One sum of lobes over another.
#pragma once

#include "sum.hpp"

#include <optional>

namespace halfway {
namespace detail {

template <class T>
HALFWAY_INLINE constexpr auto albedo_of_lobe(const T& tinted) {
    using V = T::Vector;
    if constexpr (requires { tinted.lobe.albedo(); }) {
        return tinted.lobe.albedo();
    } else {
        return assemble<std::conditional_t<T::channels == 1, scalar_t<V>, vec2_t<V>>>([] { return 1; });
    }
}

/// A lobe that is worked out only where it is `present`. Its colour is 0 elsewhere.
template <class T>
struct WherePresent {
    using V = T::Vector;
    using S = scalar_t<V>;
    static constexpr bool front_only = T::front_only, may_be_absent = true;

    std::optional<T> tinted;  ///< empty if it is present nowhere
    condition_t<V> present;
    const char* name = nullptr;  ///< in a shader

    [[nodiscard]] HALFWAY_INLINE constexpr auto eval(const V& l) const {
        return or_zero("eval", [&]() HALFWAY_INLINE_LAMBDA { return convert<V>(evaluated(tinted->lobe.eval(l))); });
    }
    [[nodiscard]] HALFWAY_INLINE constexpr auto albedo() const {
        return or_zero("albedo", [&]() HALFWAY_INLINE_LAMBDA { return albedo_of_lobe(*tinted); });
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const
        requires requires { tinted->lobe.sample(u1, u2); }
    {
        if (!tinted) return splat<V>(0);
        return section<S>(name, "sample", [&]() HALFWAY_INLINE_LAMBDA { return V(tinted->lobe.sample(u1, u2)); });
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const
        requires requires { tinted->lobe.density(l); }
    {
        return or_zero("density", [&]() HALFWAY_INLINE_LAMBDA { return tinted->lobe.density(l); });
    }

private:
    template <class Compute>
    [[nodiscard]] HALFWAY_INLINE constexpr auto or_zero(const char* job, Compute compute) const {
        return section<S>(name, job, [&]() HALFWAY_INLINE_LAMBDA {
            return math::when(present, compute, assemble<std::invoke_result_t<Compute>>([] { return 0; }));
        });
    }
};

/// In a shader. Only one that may be absent has a name of its own.
template <class T>
HALFWAY_INLINE constexpr const char* name_of_lobe([[maybe_unused]] const T& tinted) {
    if constexpr (T::may_be_absent) {
        return tinted.lobe.name;
    } else {
        return T::parts[0] == Part::diffuse ? "diffuse" : "specular";
    }
}

template <class Make, class T = std::invoke_result_t<Make>>
HALFWAY_INLINE constexpr auto only_where(const char* name, const condition_t<typename T::Vector>& present,
                                         const Make& make) {
    struct InPlace {
        const char* topic;
        const Make& of;
        HALFWAY_INLINE constexpr operator T() const { return about<scalar_t<typename T::Vector>>(topic, of); }
    };
    typename T::template With<WherePresent<T>> guarded;
    guarded.lobe.name = name;
    guarded.lobe.present = present;
    guarded.colors = assemble<decltype(guarded.colors)>([]() HALFWAY_INLINE_LAMBDA { return 0; });
    if (anywhere(present)) guarded.colors = guarded.lobe.tinted.emplace(InPlace{name, make}).colors;
    return guarded;
}

}  // namespace detail

/// The share of even light from all sides that the lobes pass to the viewer, as each of them reckons it.
template <LobeSum Sum>
HALFWAY_INLINE constexpr Sum::Vector albedo_of(const Sum& lobes) {
    auto total = splat<typename Sum::Vector>(0);
    detail::for_each_lobe(lobes, [&](const auto& tinted, auto) HALFWAY_INLINE_LAMBDA {
        detail::for_each_of_lobe(tinted, detail::albedo_of_lobe(tinted),
                                 [&](auto, const auto& color, const auto& share)
                                     HALFWAY_INLINE_LAMBDA { total += color * share; });
    });
    return total;
}

/// `top` covers the share `weight` of `base`, which gets the light that it does not return. Where the weight is 0 the
/// top is not worked out. The albedo is the viewer's, so the result keeps energy and is not reciprocal.
template <LobeSum Top, LobeSum Base, std::convertible_to<scalar_t<typename Top::Vector>> Weight>
HALFWAY_INLINE constexpr auto layered(const Weight& weight, const Top& top, const Base& base) {
    const auto cover = math::named<"cover">(math::saturate(convert<typename Top::Vector>(weight)));
    const auto layer = detail::with_each_lobe(top * cover, [&](const auto& tinted) HALFWAY_INLINE_LAMBDA {
        return detail::only_where("layer", cover > 0, [&]() HALFWAY_INLINE_LAMBDA { return tinted; });
    });
    return layer + base * math::named<"passed">(1 - math::saturate(albedo_of(layer)));
}

}  // namespace halfway
