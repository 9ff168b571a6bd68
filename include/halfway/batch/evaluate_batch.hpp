// Any term, for many points.
#pragma once

#include "../core/term.hpp"
#include "channels.hpp"
#include "check.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

namespace halfway {
namespace detail {

/// The field that holds a T for each point.
template <class T, class Float>
struct FieldFor {
    using Type = std::conditional_t<Vec3<T>, BasicField3<Float>, BasicField<Float>>;
};

template <Struct T, class Float>
struct FieldFor<T, Float> {
    using Type = Rebound<T, BasicField3<Float>>;
};

template <class T, class Parameters = typename T::template Parameters<vec3f>>
struct Batched;

template <class T, class... Parameters>
struct Batched<T, TypeList<Parameters...>> {
    using Out = typename FieldFor<std::invoke_result_t<const T&, Parameters...>, float>::Type;

    template <class Arch>
    static void run(const T& formula, const Out& out, const typename FieldFor<Parameters, const float>::Type&... args) {
        const BatchCheck<numbers_in<Out>()> check(out);
        std::size_t parameter = 0;
        (check.input(args, T::parameter_names[parameter++]), ...);

        Channels<Arch, const float, (numbers_in<Parameters>() + ...)> inputs(args...);
        Channels<Arch, float, numbers_in<Out>()> outputs(out);
        for_each_block<Arch>(0, check.count(), [&](Block block) {
            evaluate<Lanes<Arch>>(formula, inputs, outputs, block, std::index_sequence_for<Parameters...>{});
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

    template <class L, class P>
    using OnLanes = decltype(convert<basic_vec3<L>>(std::declval<P>()));

    template <class L, class Inputs, class Outputs, std::size_t... I>
    HALFWAY_FLATTEN static void evaluate(const T& formula, Inputs& inputs, Outputs& outputs, Block block,
                                         std::index_sequence<I...> /*indices*/) {
        inputs.seek(block);
        outputs.seek(block);
        for (std::size_t offset = 0; offset < block.count; offset += L::size) {
            inputs.prefetch(offset);
            outputs.write(formula(inputs.template read<OnLanes<L, Parameters>>(first_channel<I>, offset)...), offset);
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
