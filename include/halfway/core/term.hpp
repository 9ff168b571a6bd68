// `term`: a formula with a name, which computes on numbers and records a call on traced values.
#pragma once

#include "convert.hpp"
#include "name.hpp"
#include "out_of_line.hpp"

#include <array>
#include <string_view>
#include <type_traits>

namespace halfway {
namespace detail {

template <class Result, class Lambda, class... Parameters>
TypeList<std::remove_cvref_t<Parameters>...> parameters_of(Result (Lambda::*)(Parameters...) const);

template <class Lambda, class T>
using CallOperator = decltype(&Lambda::template operator()<T>);

template <class Lambda, class T>
concept InstantiableWith = requires { typename CallOperator<Lambda, T>; };

/// A result whose last step can be put off, such as Highlight.
template <class T>
concept Deferred = requires(const T& value) { value.evaluate(); };

template <class T>
HALFWAY_INLINE constexpr auto evaluated(const T& value) {
    if constexpr (Deferred<T>) {
        return value.evaluate();
    } else {
        return value;
    }
}

template <class W, class... Parameters>
constexpr bool are_allowed(TypeList<Parameters...> /*types*/) {
    return (is_allowed<Parameters, W> && ...);
}

struct Inside;

}  // namespace detail

template <class Lambda, Name TermName, Name... ParameterNames>
class Term {
public:
    static constexpr std::string_view name = TermName.view();
    static constexpr std::array<std::string_view, sizeof...(ParameterNames)> parameter_names{ParameterNames.view()...};

    /// The lambda's template argument, and its parameter types, when computing with the vector type W.
    template <Vec3 W>
    using Argument = std::conditional_t<detail::InstantiableWith<Lambda, W>, W, scalar_t<W>>;
    template <Vec3 W>
    using Parameters = decltype(detail::parameters_of(detail::CallOperator<Lambda, Argument<W>>{}));

    std::string_view summary;

    Term() = default;
    constexpr Term(std::string_view comment, Lambda lambda) : summary(comment), lambda_(lambda) {}

    /// The result has the vector type of the arguments.
    template <Value... Args>
    HALFWAY_INLINE constexpr auto operator()(const Args&... args) const {
        return convert<detail::VectorFor<Args...>>(detail::evaluated(deferred(args...)));
    }

    template <class... Args>
    constexpr float operator()(const Args&... /*args*/) const {
        return refuse<Args...>();
    }

    /// The same call, but a Highlight is left unevaluated. Materials call lobes this way.
    template <Value... Args>
    [[nodiscard]] HALFWAY_INLINE constexpr auto deferred(const Args&... args) const {
        using W = detail::WorkingVector<Args...>;
        if constexpr (detail::Symbolic<scalar_t<W>>) {
            return scalar_t<W>::record_call(*this, convert<W>(args)...);
        } else if constexpr (detail::Unflattened<scalar_t<W>>) {
            return detail::as_plain_function([&]()
                                                 HALFWAY_INLINE_LAMBDA { return run<W>(detail::seen_as<W>(args)...); });
        } else {
            return run<W>(detail::seen_as<W>(args)...);
        }
    }

private:
    friend detail::Inside;

    template <class... Args>
    static constexpr float refuse() {
        static_assert(detail::never<Args...>,
                      "halfway: an argument is no Vec3, or is not what its parameter takes; give a vector the members "
                      "x, y and z and no fourth, or specialise halfway::VectorTraits for it");
        return 0;
    }

    /// Runs the lambda itself, even on traced values. After a mistake it gives a number, so that no errors follow.
    template <Vec3 W, class... Args>
    [[nodiscard]] HALFWAY_INLINE constexpr auto run(const Args&... args) const {
        static_assert(Parameters<W>::size == sizeof...(ParameterNames),
                      "halfway: term<\"name\", ...> needs one name for each parameter of its lambda");
        if constexpr (!detail::are_allowed<W>(Parameters<W>{})) {
            return scalar_t<W>(0);
        } else if constexpr (!std::same_as<Parameters<W>, detail::TypeList<Args...>>) {
            return scalar_t<W>(refuse<Args...>());
        } else {
            using Result = decltype(lambda_.template operator()<Argument<W>>(args...));
            if constexpr (detail::allow<Result,
                                        detail::Deferred<Result> || (Value<Result> && !detail::AnyImage<Result>)>()) {
                return lambda_.template operator()<Argument<W>>(args...);
            } else {
                return scalar_t<W>(0);
            }
        }
    }

#if __has_cpp_attribute(no_unique_address)  // or GCC at -O1 warns that a copy's empty member has no value
    [[no_unique_address]]
#endif
    Lambda lambda_;
};

/// What the emitter may know of a term, and its callers may not.
struct detail::Inside {
    template <Vec3 W, class T, class... Args>
    static constexpr auto run(const T& formula, const Args&... args) {
        return convert<W>(evaluated(formula.template run<W>(args...)));
    }

    template <class T>
    static constexpr bool has_captures(const T& formula) {
        return !std::is_empty_v<decltype(formula.lambda_)>;
    }
};

/// Makes a term from a lambda with one template parameter: `Vec3 V`, or `Scalar S` if it takes no vector.
/// `summary` becomes the comment above the function in a shader.
template <Name TermName, Name... ParameterNames, class Lambda>
    requires std::is_class_v<Lambda>
constexpr auto term(std::string_view summary, Lambda lambda) {
    return Term<Lambda, TermName, ParameterNames...>(summary, lambda);
}

template <Name TermName, Name... ParameterNames, class Lambda>
    requires std::is_class_v<Lambda>
constexpr auto term(Lambda lambda) {
    return term<TermName, ParameterNames...>({}, lambda);
}

template <class T>
concept AnyTerm = requires(const T& value) {
    T::parameter_names;
    value.summary;
};

}  // namespace halfway
