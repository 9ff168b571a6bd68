// A call of `evaluate_batch`, checked. Nothing here depends on the instruction set.
#pragma once

#include "../core/term.hpp"
#include "../fields/check.hpp"
#include "../fields/members.hpp"

#include <cstddef>
#include <tuple>
#include <type_traits>

namespace halfway::detail {

template <class T, class Parameters = T::template Parameters<vec3f>>
struct Evaluation;

template <class T, class... Parameters>
struct Evaluation<T, TypeList<Parameters...>> {
    using Out = Rebound<std::invoke_result_t<const T&, Parameters...>, Output3>;

    const T& formula;
    const Out& out;
    std::tuple<const Rebound<Parameters, Field3>&...> args;
    std::size_t count;

    /// Checks the arguments, then calls a `Run` with an Evaluation.
    template <class Run>
    static void submit(const T& given, const Out& to, const Rebound<Parameters, Field3>&... from) {
        BatchCheck<numbers_in<Out>()> check(to);
        std::size_t parameter = 0;
        (check.input(from, T::parameter_names[parameter++]), ...);
        Run{}(Evaluation{given, to, {from...}, check.count()});
    }
};

}  // namespace halfway::detail
