// Checks a field list against the members that it names.
#pragma once

#include "shape.hpp"

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

namespace halfway::detail {

/// Gives the members of a T addresses, without building one.
template <class T>
union Unbuilt {
    char nothing = 0;
    T value;

    // NOLINTBEGIN(modernize-use-equals-default): those are deleted if a T has its own
    constexpr Unbuilt() {}
    constexpr ~Unbuilt() {}
    // NOLINTEND(modernize-use-equals-default)
};

template <class T>
inline constexpr Unbuilt<T> unbuilt;

/// Older Clangs take the address of a member as a template argument only inside a struct.
template <class T>
struct Address {
    const T* pointer;
};

/// C++20 cannot ask for a member's name, but each compiler spells it last in the signature of this function.
template <auto Member>
constexpr auto signature_with() {
#if defined(_MSC_VER) && !defined(__clang__)
    return __FUNCSIG__;
#else
    return __PRETTY_FUNCTION__;
#endif
}

constexpr std::string_view last_identifier(std::string_view signature) {
    if (signature.ends_with("(void)")) signature.remove_suffix(std::string_view("(void)").size());
    signature = signature.substr(0, signature.find_last_not_of(")]}> ") + 1);
    return signature.substr(signature.find_last_of(".:>") + 1);
}

template <std::size_t Index, class First, class... Rest>
constexpr auto address_of(const First& first, const Rest&... rest) {
    if constexpr (Index == 0) {
        return Address<First>{&first};
    } else {
        return address_of<Index - 1>(rest...);
    }
}

template <Struct T, std::size_t Index>
inline constexpr auto member_address =
    visit_fields(unbuilt<T>.value, [](const auto&... members) { return address_of<Index>(members...); });

/// The first name in the list that belongs to a member in another place; empty if there is none.
template <Struct T, std::size_t... I>
constexpr std::string_view misplaced_name(std::index_sequence<I...> /*indices*/) {
    const std::array members{last_identifier(signature_with<member_address<T, I>>())...};
    for (std::size_t listed = 0; listed < members.size(); ++listed) {
        for (std::size_t member = 0; member < members.size(); ++member) {
            if (member != listed && members[member] == T::fields::names[listed]) return members[member];
        }
    }
    return {};
}

template <Name MisplacedMember>
constexpr void refuse_misplaced() {
    static_assert(MisplacedMember.view().empty(),
                  "halfway: a field list must name the members in the order of their declarations; MisplacedMember, "
                  "in this error's context, is the first that is out of place");
}

/// The names in a struct's field list. Values are taken by position, so a list out of order would swap them.
template <Struct T>
constexpr const auto& field_names() {
    constexpr auto misplaced = misplaced_name<Rebound<T, vec3f>>(std::make_index_sequence<T::fields::count>{});
    refuse_misplaced<Name<misplaced.size() + 1>(misplaced)>();
    return T::fields::names;
}

}  // namespace halfway::detail
