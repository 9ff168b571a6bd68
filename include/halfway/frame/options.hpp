// What `check_frame` takes beyond a batch's inputs and the frame.
#pragma once

#include "../batch/options.hpp"
#include "../check/accuracy.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace halfway {

/// The pixels where a field has a value: `{depth, 1}`, or `{normals, {0, 0, 0}}`. By default there are none.
struct Background {
    Field3 field{0, 0, 0};
    vec3f value{1, 1, 1};

    Background() = default;
    Background(const Field3& of, const vec3f& cleared_to) : field(of), value(cleared_to) {}
    Background(const Field& of, float cleared_to) : field(std::array{of, of, of}), value(splat<vec3f>(cleared_to)) {}
};

/// The first five are those of BatchOptions.
struct CheckOptions {
    std::optional<Field3> view{};
    std::optional<Field3> ambient{};
    View<Field> visibility{};
    std::size_t begin = 0;
    std::size_t end = SIZE_MAX;

    Background background{};  ///< left out
    /// Gets each pixel's error as a share of what is allowed, so that over 1 is wrong. Every pixel then costs what a
    /// wrong one does.
    Output errors{};
    Accuracy accuracy = accuracy::gpu;
    std::optional<Probe<Field3>> probe{};  ///< as in BatchOptions
};

/// From linear colour to linear colour, on any vector: a term such as `pbr_neutral`, or a lambda with a `Vec3` template
/// parameter.
template <class T>
concept ToneMapper = requires(const T& tone, vec3f color) {
    { tone(color) } -> std::same_as<vec3f>;
};

namespace detail {

struct NoToneMapping {
    template <Vec3 V>
    HALFWAY_INLINE V operator()(const V& color) const {
        return color;
    }
};

}  // namespace detail
}  // namespace halfway
