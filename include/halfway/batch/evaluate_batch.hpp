// Any term, for many points.
#pragma once

#include "../core/term.hpp"
#include "../fields/channels.hpp"
#include "../fields/members.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

namespace halfway {
namespace detail {

template <class T, class Parameters = T::template Parameters<vec3f>>
struct Batched;

template <class T, class... Parameters>
struct Batched<T, TypeList<Parameters...>> {
    using Out = Rebound<std::invoke_result_t<const T&, Parameters...>, Output3>;

    template <class Arch>
    static void run(const T& formula, const Out& out, const Rebound<Parameters, Field3>&... args) {
        BatchCheck<numbers_in<Out>()> check(out);
        std::size_t parameter = 0;
        (check.input(args, T::parameter_names[parameter++]), ...);

        Channels<Arch, const float, (numbers_in<Parameters>() + ...)> inputs(args...);
        Channels<Arch, float, numbers_in<Out>()> outputs(out);
        for_each_block<Arch>(0, check.count(), [&](Block block) {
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

}  // namespace detail

/// out[i] = formula(args[i]...). Each argument is a field or a constant: `evaluate_batch(srgb_encode, pixels, pixels)`.
template <class Arch = xsimd::default_arch, AnyTerm T, class... Args>
    requires(sizeof...(Args) == T::parameter_names.size())
void evaluate_batch(const T& formula, const typename detail::Batched<T>::Out& out, Args&&... args) {
    detail::Batched<T>::template run<Arch>(formula, out, args...);
}

}  // namespace halfway
