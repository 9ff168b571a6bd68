// Directional, point and spot lights.
#pragma once

#include "../terms/falloff.hpp"
#include "path.hpp"

namespace halfway {

/// Made by `directional_light`, `point_light` and `spot_light`. One type holds every kind, so one array or one GPU
/// buffer does too.
template <class V>  // a Vec3OrField, but nvcc refuses a constrained template as the default of `Scene`
struct Light {
    V position = splat<V>(0);  ///< for a directional light, the direction towards it
    scalar_t<V> kind = static_cast<scalar_t<V>>(inverse_square);
    V color = splat<V>(0);
    scalar_t<V> visibility = 1;   ///< the caller's shadow factor, from 0 to 1
    V attenuation = splat<V>(0);  ///< constant, linear and quadratic factors
    scalar_t<V> inverse_range = 0;
    V aim = splat<V>(0);  ///< a unit vector
    scalar_t<V> cos_outer = -1;
    scalar_t<V> cone_scale = 0;  ///< 0 for a light with no cone

    using fields = Fields<"Light", "position", "kind", "color", "visibility", "attenuation", "inverse_range", "aim",
                          "cos_outer", "cone_scale">;

    using in_stages = Light;

    /// The values of `kind`.
    static constexpr float directional = 0, inverse_square = 1, attenuated = 2;

    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr Incidence<W> at(const W& point) const {
        return along(LightPath(to_light(point)));
    }

    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr W to_light(const W& point) const {
        const W source = convert<W>(position);
        return math::named<"to_light">(math::when(has_position(), [&] { return source - point; }, source));
    }

    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr Incidence<W> along(const LightPath<W>& path) const {
        return in_cone(Incidence<W>{path.direction, falloff(path)});
    }

    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr Incidence<W> in_cone(const Incidence<W>& unshaped) const {
        const auto shaped = [&] { return unshaped.strength * math::named<"cone">(cone_towards(unshaped.direction)); };
        return {unshaped.direction, math::when(math::exceeds(cone_scale, 0), shaped, unshaped.strength)};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto has_position() const {
        return math::named<"has_position">(math::exceeds(kind, directional));
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto is_attenuated() const {
        return math::named<"is_attenuated">(math::exceeds(kind, inverse_square));
    }

    [[nodiscard]] HALFWAY_INLINE constexpr auto is_square() const {
        return math::named<"is_square">(has_position() && !is_attenuated());
    }

    /// By distance and by range.
    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr scalar_t<W> falloff(const LightPath<W>& path) const {
        const auto by_factors = [&] {
            return math::named<"by_factors">(distance_attenuation(attenuation, path.length()));
        };
        const auto otherwise = [&] { return path.unless_on_point(math::when(is_attenuated(), by_factors, 1)); };
        const auto by_square = path.inverse_length * path.inverse_length;
        const auto unlimited = math::named<"unlimited">(math::when(!is_square(), otherwise, by_square));
        const auto in_range = [&] { return unlimited * range_window(path.length_squared, inverse_range); };
        return math::shortcut(math::exceeds(inverse_range, 0), in_range, unlimited);
    }

    /// Near the axis a cosine is mostly rounding, so a narrow cone takes cosine - 1 from the chord between aim and -l.
    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr scalar_t<W> cone_towards(const W& l) const {
        using S = scalar_t<W>;
        const auto is_narrow = cos_outer > scalar_t<V>(0.5);
        const auto by_chord = [&] {
            const W chord = math::named<"chord">(convert<W>(aim) + l);
            return math::named<"by_chord">(S(0.5) * math::dot(chord, chord));
        };
        const S away = math::named<"away">(math::when(is_narrow, by_chord, math::named<"along">(math::dot(aim, l))));
        // The choice keeps fast maths from taking the 1 from `away` first.
        return spot_cone(-away, math::named<"edge">(math::select(is_narrow, cos_outer - 1, cos_outer)), cone_scale);
    }

    /// Form 0 is a plain point light, and form 1 may also have a range.
    static constexpr int simple_forms = 2;

    [[nodiscard]] constexpr int form() const {
        if (!is_square() || math::exceeds(cone_scale, 0)) return simple_forms;
        return math::exceeds(inverse_range, 0) ? 1 : 0;
    }

    template <int Form>
    [[nodiscard]] HALFWAY_INLINE constexpr Light in_form() const {
        // A range of 1e15 changes nothing, and lets the compiler see that there is one.
        const auto bits = std::bit_cast<std::int32_t>(inverse_range), least = std::bit_cast<std::int32_t>(0x1p-50F);
        return {.position = position,
                .kind = inverse_square,
                .color = color,
                .inverse_range = Form == 0 ? 0 : std::bit_cast<float>(bits > least ? bits : least)};
    }

    /// For `convert`. Rounded up to a float, the cosine of a narrow cone would dim its axis, or close it.
    template <Vec3 W>
        requires std::same_as<scalar_t<V>, float> && std::same_as<scalar_t<W>, double>
    constexpr void mend_rounding(const Light<W>& exact) {
        // Through an integer, because fast maths takes a double that was made a float to be unchanged.
        if (exact.cos_outer > 0.5 && exact.cos_outer < 1)
            cos_outer = static_cast<float>(static_cast<std::int32_t>(exact.cos_outer * 0x1p24)) * 0x1p-24F;
    }

    [[nodiscard]] constexpr V diffuse_color() const { return color; }
    [[nodiscard]] constexpr V specular_color() const { return color; }

    [[nodiscard]] constexpr Reach reach() const
        requires std::same_as<V, vec3f>
    {
        if (!has_position()) return {};
        return {position, inverse_range > 0 ? 1 / inverse_range : 0, aim, cone_scale > 0 ? cos_outer : -1};
    }
};

}  // namespace halfway
