// Views of the user's memory with one value for each point. No alignment or padding is asked of it.
#pragma once

#include "../core/convert.hpp"
#include "../core/error.hpp"
#include "coding.hpp"

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

namespace halfway {
namespace detail {

template <class Range>
using Element = std::remove_pointer_t<decltype(std::data(std::declval<Range&>()))>;

/// Contiguous, and not a temporary container, whose view would dangle.
template <class Range>
concept Viewable = std::ranges::borrowed_range<Range> && requires(Range& range) {
    std::data(range);
    std::size(range);
};

template <class V>
concept FloatVector = Vec3<std::remove_const_t<V>> && std::same_as<scalar_t<std::remove_const_t<V>>, float>;

/// To, but const if From is.
template <class From, class To>
using LikeConst = std::conditional_t<std::is_const_v<From>, const To, To>;

// Out of line, so that making a field is a few stores.
[[noreturn]] HALFWAY_NOINLINE inline void refuse_stride(std::size_t stride, const char* least) {
    fail("a stride of " + std::to_string(stride) + " bytes is less than " + least);
}

[[noreturn]] HALFWAY_NOINLINE inline void refuse_null(std::size_t count) {
    fail("a field of " + std::to_string(count) + " points has a null pointer");
}

[[noreturn]] HALFWAY_NOINLINE inline void refuse_vector() {
    fail("a batch needs vectors that hold their three floats within themselves");
}

/// Where a vector type keeps x, y or z, in bytes. Found by looking, as not every type gives their addresses.
template <FloatVector V>
std::size_t offset_of_component(std::size_t which) {
    const V probe = make_vector<V>(1.25F, 2.25F, 3.25F);
    for (std::size_t offset = 0; offset < sizeof(V); offset += sizeof(float)) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const std::byte*>(&probe) + offset, sizeof bits);
        if (bits == std::bit_cast<std::uint32_t>(1.25F + static_cast<float>(which))) return offset;
    }
    refuse_vector();
}

}  // namespace detail

/// Made by `strided`; converts to a field of either width.
template <class Float>
struct Strided {
    Float* first;
    std::size_t count;
    std::size_t stride;
};

/// One number for each point, or one constant for all. Float is `const float` to read and `float` to write.
template <class Float>
struct BasicField {
    using Byte = detail::LikeConst<Float, std::byte>;

    Byte* data = nullptr;
    std::size_t count = 0;
    std::size_t stride = 0;  ///< in bytes; 0 for a constant
    float constant = 0;      ///< for sRGB texels, how many codes too high they are read
    detail::Coding coding{};
    std::uint32_t width = 0;  ///< of a row, if it has rows
    std::int32_t pitch = 0;   ///< in bytes, from one row to the next
    const detail::Derivation* derivation = nullptr;

    BasicField() = default;

    /// An output that is given a number, as an omitted member is, is not written.
    template <class T>
        requires std::is_arithmetic_v<T>
    BasicField(T value) : constant(static_cast<float>(value)) {}

    template <detail::Viewable Range>
        requires std::convertible_to<detail::Element<Range>*, Float*>
    BasicField(Range&& range) : BasicField(Strided<Float>{std::data(range), std::size(range), sizeof(float)}) {}

    template <class Other>
        requires std::convertible_to<Other*, Float*>
    BasicField(const Strided<Other>& view)
        : data(reinterpret_cast<Byte*>(view.first)), count(view.count), stride(view.stride) {
        if (stride < sizeof(float)) detail::refuse_stride(stride, "a float");
        if (data == nullptr && count > 0) detail::refuse_null(count);
    }

    template <class Other>
        requires(!std::same_as<Other, Float> && std::convertible_to<Other*, Float*>)
    BasicField(const BasicField<Other>& other)
        : data(other.data),
          count(other.count),
          stride(other.stride),
          constant(other.constant),
          coding(other.coding),
          width(other.width),
          pitch(other.pitch) {}

    [[nodiscard]] bool is_constant() const { return stride == 0; }

    /// Whether its rows, if it has any, follow one another with no gap.
    [[nodiscard]] bool is_even() const { return static_cast<std::size_t>(pitch) - width * stride == 0; }
    [[nodiscard]] bool is_plain() const { return coding.encoding == detail::Encoding::plain && is_even(); }
    [[nodiscard]] bool is_plane() const { return stride == sizeof(float) && is_plain(); }
    [[nodiscard]] bool steps_as(const BasicField& other) const {
        return stride == other.stride &&
               ((width == other.width && pitch == other.pitch) || (is_even() && other.is_even()));
    }
};

/// One vector for each point, or one constant for all.
template <class Float>
struct BasicField3 {
    std::array<BasicField<Float>, 3> components;

    explicit BasicField3(const std::array<BasicField<Float>, 3>& parts = {}) : components(parts) {}
    explicit BasicField3(BasicField<Float> x, BasicField<Float> y, BasicField<Float> z) : components{x, y, z} {}

    template <PlainNumber X, PlainNumber Y, PlainNumber Z>
        requires std::is_const_v<Float>
    BasicField3(X x, Y y, Z z) : components{x, y, z} {}

    template <Vec3 V>
        requires std::is_const_v<Float>
    BasicField3(const V& v) : BasicField3(detail::component<0>(v), detail::component<1>(v), detail::component<2>(v)) {}

    template <detail::Viewable Range>
        requires detail::FloatVector<detail::Element<Range>> &&
                 (std::is_const_v<Float> || !std::is_const_v<detail::Element<Range>>)
    BasicField3(Range&& range) : BasicField3(std::data(range), std::size(range), sizeof(detail::Element<Range>)) {}

    /// Three floats in a row at each step. A fourth, as in RGBA, is left alone.
    template <class Other>
        requires std::convertible_to<Other*, Float*>
    BasicField3(const Strided<Other>& view)
        : BasicField3(reinterpret_cast<detail::LikeConst<Other, vec3f>*>(view.first), view.count, view.stride) {}

    template <class Other>
        requires(!std::same_as<Other, Float> && std::convertible_to<Other*, Float*>)
    BasicField3(const BasicField3<Other>& other)
        : components{other.components[0], other.components[1], other.components[2]} {}

    template <detail::FloatVector V>
    explicit BasicField3(V* first, std::size_t count, std::size_t stride)
        : components{component(first, count, stride, 0), component(first, count, stride, 1),
                     component(first, count, stride, 2)} {}

private:
    template <class V>
    static BasicField<Float> component(V* first, std::size_t count, std::size_t stride, std::size_t which) {
        if (stride < 3 * sizeof(float)) detail::refuse_stride(stride, "three floats");
        BasicField<Float> field = Strided<Float>{reinterpret_cast<Float*>(first), count, stride};
        if (count > 0) field.data += detail::offset_of_component<std::remove_const_t<V>>(which);
        return field;
    }
};

using Field = BasicField<const float>;
using Field3 = BasicField3<const float>;
using Output = BasicField<float>;
using Output3 = BasicField3<float>;

template <class Float>
struct VectorTraits<BasicField3<Float>> {
    using Component = BasicField<Float>;

    template <std::size_t I>
    static Component get(const BasicField3<Float>& field) {
        return field.components[I];
    }

    static BasicField3<Float> make(const Component& x, const Component& y, const Component& z) {
        return BasicField3<Float>(x, y, z);
    }
};

/// Three ranges of floats: all the x, all the y and all the z. This is the fastest form.
template <detail::Viewable X, detail::Viewable Y, detail::Viewable Z>
auto planes(X&& x, Y&& y, Z&& z) {
    using Float =
        std::remove_pointer_t<std::common_type_t<detail::Element<X>*, detail::Element<Y>*, detail::Element<Z>*>>;
    return BasicField3<Float>(std::forward<X>(x), std::forward<Y>(y), std::forward<Z>(z));
}

/// `count` values that start `stride` bytes apart: `strided(rgba, width * height, 16)`.
template <class Float>
    requires std::same_as<const Float, const float>
Strided<Float> strided(Float* first, std::size_t count, std::size_t stride) {
    return {first, count, stride};
}

}  // namespace halfway
