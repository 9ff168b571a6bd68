// Values as flat lists of numbers.
#pragma once

#include <halfway/halfway.hpp>

#include <string>
#include <vector>

/// Appends the numbers in `value`.
template <class Number, class T>
void flatten(const T& value, std::vector<Number>& numbers) {
    halfway::detail::for_each_number(value,
                                     [&](const auto& number) { numbers.push_back(static_cast<Number>(number)); });
}

/// Builds a T from the numbers or fields that `next` points to, and moves it on.
template <class T, class Source>
constexpr T take(Source& next) {
    return halfway::detail::assemble<T>([&] { return *next++; });
}

/// Appends a shader expression for each number in a T called `name`, such as "light.position.x".
template <class T>
void add_paths(const std::string& name, std::vector<std::string>& paths) {
    using halfway::detail::Kind;
    if constexpr (halfway::detail::Whole<T>) {
        constexpr Kind kind = halfway::detail::Shape<T>::kind;
        const auto part = [&, next = std::size_t{0}](bool is_scalar) mutable {
            const std::size_t i = next++;
            if constexpr (kind == Kind::structure) return name + '.' + std::string(T::fields::names[i]);
            if (kind == Kind::vector) return name + '.' + "xyzw"[i];
            if (kind == Kind::matrix) return name + '[' + std::to_string(i) + ']';
            return name + ".items[" + std::to_string(i) + (is_scalar ? "].x" : "]");
        };
        [&, part = part]<class... Parts>(halfway::detail::TypeList<Parts...>) mutable {
            (add_paths<Parts>(part(halfway::Scalar<Parts>), paths), ...);
        }(halfway::detail::PartTypes<T>{});
    } else {
        paths.push_back(name);
    }
}
