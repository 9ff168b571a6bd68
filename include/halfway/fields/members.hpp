// Fields from ranges of whole values, and from constants.
#pragma once

#include "field.hpp"

#include <concepts>
#include <cstddef>

namespace halfway {
namespace detail {

template <class T>
concept OfFloats = Value<std::remove_const_t<T>> && std::same_as<ScalarFor<std::remove_const_t<T>>, float>;

/// The field of the T in each of `count` elements. `first` may be null if there are none.
template <class T>
auto field_at(T* first, std::size_t count, std::size_t stride) {
    using Plain = std::remove_const_t<T>;
    using Result = Rebound<Plain, BasicField3<LikeConst<T, float>>>;
    static_assert(!Condition<Plain>, "halfway: the field of a condition is of floats, which hold where they are not 0");
    if constexpr (FloatVector<T>) {
        return Result(first, count, stride);
    } else if constexpr (Whole<Plain>) {
        const Plain placeholder{};
        return Shape<Plain>::apart(count == 0 ? placeholder : *first, [&]<class... Parts>(const Parts&... part) {
            // NOLINTNEXTLINE(*-const-cast): `apart` added that const
            return Result{field_at(count == 0 ? nullptr : const_cast<LikeConst<T, Parts>*>(&part), count, stride)...};
        });
    } else {
        return Result(strided(first, count, stride));
    }
}

}  // namespace detail

/// One member of each struct in a range: `member(vertices, &Vertex::normal)`.
template <detail::Viewable Range, detail::OfFloats Member, class Owner>
    requires std::derived_from<detail::Element<Range>, Owner>
auto member(Range&& range, Member Owner::* which) {
    auto* const first = std::size(range) == 0 ? nullptr : &(std::data(range)->*which);
    return detail::field_at(first, std::size(range), sizeof(detail::Element<Range>));
}

/// One material for every point: a `Phong<glm::vec3>` as a `Phong<Field3>`.
template <Value T>
detail::Rebound<T, Field3> constant_fields(const T& value) {
    using Result = detail::Rebound<T, Field3>;
    if constexpr (detail::Whole<T> && !Vec3<T>) {
        return detail::Shape<T>::apart(value, [](const auto&... part) { return Result{constant_fields(part)...}; });
    } else {
        return Result(value);
    }
}

/// A range of whole values, to be read: a range of `Phong<glm::vec3>` as a `Phong<Field3>`.
template <detail::Viewable Range>
    requires detail::OfFloats<detail::Element<Range>>
auto members(Range&& range) {
    const detail::Element<Range>* const first = std::data(range);
    return detail::field_at(first, std::size(range), sizeof(*first));
}

/// The same, to be written: a range of `Bounce<glm::vec3>` as a `Bounce<Output3>`.
template <detail::Viewable Range>
    requires detail::OfFloats<detail::Element<Range>> && (!std::is_const_v<detail::Element<Range>>)
auto output_members(Range&& range) {
    return detail::field_at(std::data(range), std::size(range), sizeof(detail::Element<Range>));
}

}  // namespace halfway
