// Fields in the formats and rows of render targets.
#pragma once

#include "field.hpp"
#include "format.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

namespace halfway {

/// Point i is in row i / width.
struct Rows {
    std::size_t width = 0, height = 0;
    std::size_t pitch = 0;  ///< in bytes, from one row to the next; 0 if there is no gap
    bool flipped = false;   ///< the first row is the last in memory
};

namespace detail {

inline std::size_t points_in(const Rows& rows) {
    if (rows.width > INT32_MAX || (rows.width > 0 && rows.height > SIZE_MAX / 64 / rows.width)) {
        fail("rows of " + std::to_string(rows.width) + " by " + std::to_string(rows.height) +
             " are more than memory holds");
    }
    return rows.width * rows.height;
}

}  // namespace detail

/// Made by `texels`. It converts to a field of as many channels as it has, or fewer: an output leaves the rest alone.
template <class Float>
class Texels {
public:
    using Byte = BasicField<Float>::Byte;

    /// Points that lie in no rows are one row of no width.
    Texels(Byte* first, std::size_t count, Rows rows, Format format, std::size_t stride)
        : layout_(detail::texel_layout(format)) {
        if (stride == 0) stride = layout_.bytes();
        if (stride < layout_.bytes()) refuse("a stride of " + std::to_string(stride) + " bytes is less than a texel");
        if (first == nullptr && count > 0) refuse("the pointer is null");
        if (rows.pitch == 0) rows.pitch = rows.width * stride;
        if ((rows.width > 0 && stride > rows.pitch / rows.width) || rows.pitch > INT32_MAX) {
            refuse("a pitch of " + std::to_string(rows.pitch) + " bytes does not suit " + std::to_string(rows.height) +
                   " rows of " + std::to_string(rows.width * stride) + " bytes");
        }
        whole_.data = rows.flipped && count > 0 ? first + (rows.height - 1) * rows.pitch : first;
        whole_.count = count;
        whole_.stride = stride;
        whole_.width = static_cast<std::uint32_t>(rows.width);
        whole_.pitch = static_cast<std::int32_t>(rows.pitch) * (rows.flipped ? -1 : 1);
    }

    /// 0 is red and 3 is alpha, whatever their order in memory.
    [[nodiscard]] BasicField<Float> channel(std::size_t index) const {
        if (index >= layout_.channels()) refuse("there is no channel " + std::to_string(index) + ", counting from 0");
        BasicField<Float> field = whole_;
        if (field.count > 0) field.data += layout_.channel(index).offset;
        field.coding = layout_.channel(index).coding;
        return field;
    }

    /// The same texels, whose 0 to 1 stands for -1 to 1, as in a normal map.
    [[nodiscard]] Texels expanded() const {
        if (layout_.encoding != detail::Encoding::unorm) refuse("only a linear format from 0 to 1 can be expanded");
        Texels changed = *this;
        changed.layout_.encoding = detail::Encoding::expanded;
        return changed;
    }

    template <class To>
        requires std::convertible_to<Float*, To*>
    operator BasicField<To>() const {
        if (layout_.channels() > 1) refuse("one number is wanted; choose it with channel()");
        return channel(0);
    }
    template <class To>
        requires std::convertible_to<Float*, To*>
    operator basic_vec2<BasicField<To>>() const {
        need(2);
        return {channel(0), channel(1)};
    }
    template <class To>
        requires std::convertible_to<Float*, To*>
    operator BasicField3<To>() const {
        need(3);
        return VectorTraits<BasicField3<To>>::make(channel(0), channel(1), channel(2));
    }
    template <class To>
        requires std::convertible_to<Float*, To*>
    operator basic_vec4<BasicField<To>>() const {
        need(4);
        return {channel(0), channel(1), channel(2), channel(3)};
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        detail::fail("texels in Format::" + std::string(layout_.name) + ": " + cause);
    }

    void need(std::size_t channels) const {
        if (layout_.channels() < channels)
            refuse(std::to_string(channels) + " channels are wanted, and it has " + std::to_string(layout_.channels()));
    }

    detail::TexelLayout layout_;
    BasicField<Float> whole_;
};

namespace detail {

template <class T>
concept Memory = std::is_void_v<T> || std::is_trivially_copyable_v<T>;

template <Memory T>
auto texels_at(T* first, std::size_t count, const Rows& rows, Format format, std::size_t stride) {
    // Bytes may hold any format, but floats that are called another are a mistake.
    if constexpr (std::floating_point<T>) {
        if (!std::same_as<const T, const float> || texel_layout(format).encoding != Encoding::plain)
            fail("texels in Format::" + std::string(texel_layout(format).name) +
                 " are not of the floats that were given");
    }
    return Texels<LikeConst<T, float>>(reinterpret_cast<LikeConst<T, std::byte>*>(first), count, rows, format, stride);
}

}  // namespace detail

/// `count` texels. In a struct of several, `stride` is its size.
template <detail::Memory T>
auto texels(T* first, std::size_t count, Format format, std::size_t stride = 0) {
    return detail::texels_at(first, count, {}, format, stride);
}

/// `first` is the start of the memory, whichever way up the rows are.
template <detail::Memory T>
auto texels(T* first, const Rows& rows, Format format, std::size_t stride = 0) {
    return detail::texels_at(first, detail::points_in(rows), rows, format, stride);
}

/// The same in a container, whose size must suit the rows and the format.
template <detail::Viewable Range>
    requires detail::Memory<detail::Element<Range>> && (!std::is_array_v<std::remove_reference_t<Range>>)
auto texels(Range&& range, const Rows& rows, Format format) {
    const auto made = texels(std::data(range), rows, format);
    const detail::TexelLayout layout = detail::texel_layout(format);
    const std::size_t given = std::size(range) * sizeof(detail::Element<Range>), row = rows.width * layout.bytes();
    const std::size_t pitch = rows.pitch > 0 ? rows.pitch : row;
    if (given > rows.height * pitch || given + (pitch - row) < rows.height * pitch) {
        detail::fail(std::to_string(rows.width) + " by " + std::to_string(rows.height) +
                     " texels in Format::" + std::string(layout.name) + " take " + std::to_string(rows.height * pitch) +
                     " bytes, but " + std::to_string(given) + " were given");
    }
    return made;
}

/// The centre of each pixel, from 0 to 1 along its row and from the first row to the last, or back if they are flipped.
inline vec2_t<Field3> pixel_centers(const Rows& rows) {
    Field across;
    across.count = detail::points_in(rows);
    across.stride = 1;
    across.width = static_cast<std::uint32_t>(rows.width);
    across.pitch = rows.flipped ? -1 : 1;
    Field down = across;
    across.coding.encoding = detail::Encoding::column;
    down.coding.encoding = detail::Encoding::row;
    return {across, down};
}

}  // namespace halfway
