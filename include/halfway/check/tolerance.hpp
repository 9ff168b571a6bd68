// How far a result may lie from the exact formula: the bounds that halfway's own tests hold it to.
#pragma once

#include "../shading/received.hpp"
#include "../terms/sampling.hpp"
#include "sensitivity.hpp"

#include <array>
#include <concepts>
#include <cstddef>

namespace halfway {

/// The accuracy of a back end.
struct Accuracy {
    double share;          ///< of the peak
    double per_shininess;  ///< added to the share for each unit of shininess
    double cosine;         ///< how far rounding may move a cosine
    double underflow;      ///< a result under this may be flushed to 0
    double filter = 0;     ///< the step in which a look-up in an image weighs its texels
};

namespace accuracy {

/// float, scalar or batch. The cosine is 4 ulp of 1.
inline constexpr Accuracy cpu{1e-5, 5e-7, 5e-7, 1e-30};
/// Hardware weighs texels in 8 bits.
inline constexpr Accuracy gpu{2e-5, 1e-6, 1e-6, 2e-30, 1.0 / 256};
/// double, at compile time too.
inline constexpr Accuracy wide{1e-12, 1e-12, 2e-15, 1e-300};

}  // namespace accuracy

namespace detail {

/// A point is ill-conditioned if rounding its inputs moves the formula by more than the plain bound. Only there
/// does the bound grow, by that much.
template <class T>
constexpr T widened(const T& plain, const T& moved) {
    return zip_numbers(plain, moved, [](double bound, double by) { return by > bound ? bound + by : bound; });
}

/// Lobes of cosines peak at 1. Any other lobe is held to a share of its own value, or of 1 if that is more.
template <class T>
constexpr auto plain_bound(const T& result, double share) {
    const auto value = convert<vec3d>(evaluated(result));
    return zip_numbers(value, value, [&](double x, double) { return share * math::max(math::abs(x), 1); });
}

/// Below 0 if it has none.
template <class T>
constexpr double shininess_of(const T& value) {
    if constexpr (requires { value.shininess; }) {
        return math::max(value.shininess, 0);
    } else {
        return -1;
    }
}

/// With no `shininess` to go by, the cosine is taken to be a squared one, as Blinn's is.
constexpr double highlight_bound(const Accuracy& level, const Highlight<double>& highlight, double shininess) {
    const double power = shininess < 0 ? 2 * highlight.power() : math::max(shininess, highlight.power());
    return (level.share + level.per_shininess * power) * math::max(math::abs(highlight.scale), 1);
}

/// A light's strength with its cone and range window at 1, and the error that its cone adds to that.
struct PeakStrength {
    double peak;
    double error;
};

constexpr PeakStrength peak_strength(Light<vec3d> light, const vec3d& point, const Accuracy& level) {
    light.inverse_range = 0;
    light.aim = math::normalize(light.aim);
    const auto with_edge_moved = [&](double by) {
        Light<vec3d> moved = light;
        moved.cos_outer += by;
        return moved.at(point).strength;
    };
    const double exact = with_edge_moved(0);
    const double cone_error = math::max(with_edge_moved(-level.cosine) - exact, exact - with_edge_moved(level.cosine));
    light.cone_scale = 0;
    return {light.at(point).strength, cone_error};
}

constexpr PeakStrength peak_strength(FixedFunctionLight<vec3d> light, const vec3d& point, const Accuracy& level) {
    const auto with = [&](double cos_cutoff) {
        light.spot_cos_cutoff = cos_cutoff;
        return light.at(point).strength;
    };
    const double cos_cutoff = light.spot_cos_cutoff;
    const double peak = with(-1);
    if (cos_cutoff <= -1) return {peak, 0};
    const double at_cutoff = with(cos_cutoff - level.cosine) - with(cos_cutoff + level.cosine);
    light.spot_cos_cutoff = cos_cutoff;
    const auto aimed = [&](const vec3d& aim) {
        light.spot_direction = aim;
        return light.at(point).strength;
    };
    const double from_exponent = peak * level.per_shininess * math::max(light.spot_exponent, 0);
    return {peak, math::abs(at_cutoff) + from_exponent +
                      swing(aimed, {level.cosine}, Rounding::turning, light.spot_direction)};
}

template <class L>
constexpr PeakStrength peak_strength(const L& light, const vec3d& point, const Accuracy& level) {
    const auto strength_at = [&](const vec3d& p) { return light.at(p).strength; };
    return {strength_at(point), swing(strength_at, {level.cosine}, Rounding::relative, point)};
}

/// The bound on what the diffuse and the specular lobes pass of one light, and their peaks.
template <class M>
constexpr std::array<Components<vec3d>, 2> lobe_bounds(const M& material, const Frame<vec3d>& frame, const vec3d& l,
                                                       const Accuracy& level, double share) {
    const auto part_of = []<class C>(C, Components<vec3d>& parts) -> vec3d& {
        return C::part == Part::diffuse ? parts.diffuse : parts.specular;
    };
    // l + v also feels an error in their lengths; stretching one and shrinking the other leaves other cosines alone.
    const auto passed = [&](const vec3d& n, const vec3d& to_light, const vec3d& v, double stretch) {
        Components<vec3d> parts;
        for_each_response(lobes_of(material, n, v / stretch), to_light * stretch,
                          [&](auto channel, const vec3d& color, const auto& response) {
                              part_of(channel, parts) += math::abs(color) * convert<vec3d>(evaluated(response));
                          });
        return parts;
    };

    Components<vec3d> plain, peak;
    Rounding rounding = Rounding::relative;
    for_each_lobe(lobes_of(material, frame.n, frame.v), [&]<class T>(const T& tinted, auto) {
        // Two channels of one part are one lobe, which peaks at its value, or at 1 times the lesser colour.
        constexpr bool is_shared = T::channels == 2 && T::parts.front() == T::parts.back();
        vec3d shared{};
        for_each_of_lobe(tinted, tinted.lobe.eval(l),
                         [&]<class C, class R>(C channel, const vec3d& color, const R& response) {
                             vec3d top = math::abs(color) * plain_bound(response, 1);
                             if constexpr (is_shared) {
                                 shared += math::abs(color * response);
                                 if (C::index == 0) return;
                                 top = math::max(shared, math::min(math::abs(tinted.colors[0]), math::abs(color)));
                             }
                             part_of(channel, peak) += top;
                             if constexpr (Deferred<R>) {
                                 rounding = Rounding::turning;
                                 part_of(channel, plain) +=
                                     math::abs(color) * highlight_bound(level, response, shininess_of(material));
                             } else {
                                 part_of(channel, plain) += share * top;
                             }
                         });
    });
    return {widened(plain, swing(passed, {level.cosine}, rounding, frame.n, l, frame.v, 1.0)), peak};
}

}  // namespace detail

/// The most that each number of `term(args...)` may differ from the exact formula's.
template <AnyTerm T, Value... Args>
constexpr auto tolerance(const Accuracy& level, const T& formula, const Args&... args) {
    const auto result = formula.deferred(convert<vec3d>(args)...);
    constexpr bool is_highlight = detail::Deferred<decltype(result)>;

    constexpr auto rounding = is_highlight ? detail::Rounding::turning : detail::Rounding::relative;
    const auto moved = detail::swing(formula, {level.cosine, level.filter}, rounding, convert<vec3d>(args)...);
    if constexpr (is_highlight) {
        double shininess = -1;
        std::size_t index = 0;
        const auto read = [&]<class A>(const A& arg) {
            if constexpr (PlainNumber<A>) {
                if (T::parameter_names[index] == "shininess") shininess = math::max(static_cast<double>(arg), 0);
            }
            ++index;
        };
        (read(args), ...);
        return detail::widened(detail::highlight_bound(level, result, shininess), moved);
    } else if constexpr (Vec3<std::remove_const_t<decltype(result)>>) {
        // A direction that is uncertain in one component is so in all.
        const vec3d plain = detail::plain_bound(result, level.share);
        const vec3d ratio = moved / plain;
        return detail::widened(plain, plain * math::max(math::max(ratio.x, ratio.y), ratio.z));
    } else {
        return detail::widened(detail::plain_bound(result, level.share), moved);
    }
}

/// Mirroring v in a normal that is off by e moves it by at most 4 e, even where the exact direction would stay put.
template <Value... Args>
constexpr vec3d tolerance(const Accuracy& level, const decltype(sample_ggx)& /*formula*/, const Args&... args) {
    return 4 * tolerance(level, sample_visible_normal, args...);
}

/// The most that each channel of `shade(material, surface, scene)` may differ from the exact equation's:
/// (share + per_shininess * shininess) * peak, and more only under spot lights and at ill-conditioned points.
template <template <class> class M, template <class> class L, Vec3 V>
    requires Material<M<V>> && LightSource<L<V>>
constexpr vec3d tolerance(const Accuracy& level, const M<V>& material, const Surface<V>& surface,
                          const Scene<V, L>& scene) {
    const auto own = convert<vec3d>(material);
    const auto point = convert<vec3d>(surface);
    auto frame = detail::make_frame(point, detail::view_from(point.position, scene), scene.two_sided);
    const double share = level.share + level.per_shininess * math::max(detail::shininess_of(own), 0);
    const bool either_side = scene.two_sided && math::abs(math::dot(frame.n, frame.v)) < level.cosine;

    Components<vec3d> error{.ambient = share * math::abs(convert<vec3d>(scene.ambient))};
    for (const auto& given : scene.lights) {
        const auto light = convert<vec3d>(given);
        const auto [peak, cone_error] = detail::peak_strength(light, point.position, level);
        const vec3d l = light.at(point.position).direction;
        auto [bound, top] = detail::lobe_bounds(own, frame, l, level, share);
        if (either_side) {
            const auto back = detail::lobe_bounds(own, {frame.position, -frame.n, frame.v}, l, level, share);
            bound = detail::zip_numbers(top, back[1], [](double a, double b) { return a + b; });
        }
        if constexpr (requires { light.ambient_color(); }) {
            error.ambient += math::abs(light.ambient_color()) * (peak * share + cone_error);
        }
        error.diffuse += math::abs(light.diffuse_color()) * (peak * bound.diffuse + cone_error * top.diffuse);
        error.specular += math::abs(light.specular_color()) * (peak * bound.specular + cone_error * top.specular);
    }
    const Components<vec3d> unlit = detail::unlit(own, error.ambient);
    return math::abs(unlit.ambient) + error.diffuse + error.specular + share * math::abs(unlit.emissive) +
           level.underflow;
}

}  // namespace halfway
