// Any term, for many points.
#pragma once

#include "../fields/channels.hpp"
#include "evaluation.hpp"
#include "run_on.hpp"

#include <cstddef>
#include <tuple>
#include <utility>

namespace halfway {
namespace detail {

template <class T, class... Parameters>
struct Batched {
    using Out = Evaluation<T, TypeList<Parameters...>>::Out;

    template <class Arch>
    static void run(const T& formula, const Out& out, std::size_t count, const Rebound<Parameters, Field3>&... args) {
        Channels<Arch, const float, (numbers_in<Parameters>() + ...)> inputs(args...);
        Channels<Arch, float, numbers_in<Out>()> outputs(out);
        for_each_block<Arch>(0, count, [&](Block block) {
            evaluate<Lanes<Arch>>(formula, inputs, outputs, block, std::index_sequence_for<Parameters...>{}, args...);
        });
    }

private:
    template <std::size_t Index>
    static constexpr std::size_t first_channel = [] {
        std::size_t i = 0;
        std::size_t sum = 0;
        ((sum += i++ < Index ? numbers_in<Parameters>() : 0), ...);
        return sum;
    }();

    template <class L, class P, std::size_t Index, class Inputs>
    HALFWAY_INLINE static auto argument(const Inputs& inputs, std::size_t offset,
                                        [[maybe_unused]] const Rebound<P, Field3>& given) {
        if constexpr (AnyImage<P>) {
            return given;
        } else {
            return inputs.template stream<Rebound<P, basic_vec3<L>>>(first_channel<Index>, offset);
        }
    }

    template <class L, class Inputs, class Outputs, std::size_t... I>
    HALFWAY_FLATTEN static void evaluate(const T& formula, Inputs& inputs, Outputs& outputs, Block block,
                                         std::index_sequence<I...> /*indices*/,
                                         const Rebound<Parameters, Field3>&... args) {
        inputs.seek(block);
        outputs.seek(block);
        for (std::size_t offset = 0; offset < block.count; offset += L::size) {
            inputs.prefetch_staged(offset);
            outputs.write(formula(argument<L, Parameters, I>(inputs, offset, args)...), offset);
        }
        outputs.flush();
    }
};

template <class Arch, class T, class... Parameters>
void run_on(const Evaluation<T, TypeList<Parameters...>>& call) {
    const auto run = [&](const auto&... args) {
        Batched<T, Parameters...>::template run<Arch>(call.formula, call.out, call.count, args...);
    };
    std::apply(run, call.args);
}

}  // namespace detail

/// out[i] = formula(args[i]...). Each argument is a field or a constant: `evaluate_batch(srgb_encode, pixels, pixels)`.
template <class Arch = xsimd::default_arch, AnyTerm T, class... Args>
    requires(sizeof...(Args) == T::parameter_names.size())
void evaluate_batch(const T& formula, const typename detail::Evaluation<T>::Out& out, Args&&... args) {
    detail::Evaluation<T>::template submit<detail::RunOn<Arch>>(formula, out, args...);
}

}  // namespace halfway
