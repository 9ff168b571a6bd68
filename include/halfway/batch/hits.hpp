// The functions of `scattering` as terms, which a batch evaluates. Nothing here depends on the instruction set.
#pragma once

#include "../lobes/steps.hpp"
#include "../shading/scattering.hpp"
#include "evaluation.hpp"

namespace halfway {
namespace detail {

template <template <class> class M>
inline constexpr auto scattering_eval =
    term<"eval", "material", "n", "v", "l">([]<Vec3 V>(const M<V>& material, V n, V v, V l) HALFWAY_INLINE_LAMBDA {
        if constexpr (InSteps<M<V>>) {
            const Frame<V> frame = make_frame(Surface<V>{.normal = n}, v);
            return value_of_steps(material.lobe_steps(frame.n, frame.v), l);
        } else {
            return scattering(material, n, v).eval(l);
        }
    });

template <template <class> class M>
inline constexpr auto scattering_density =
    term<"density", "material", "n", "v", "l">([]<Vec3 V>(const M<V>& material, V n, V v, V l) HALFWAY_INLINE_LAMBDA {
        return scattering(material, n, v).density(l);
    });

template <template <class> class M>
inline constexpr auto scattering_sample =
    term<"sample", "material", "n", "v", "u">([]<Vec3 V>(const M<V>& material, V n, V v, V u) HALFWAY_INLINE_LAMBDA {
        return scattering(material, n, v).sample(u);
    });

template <template <class> class M>
inline constexpr auto scattering_step = term<"step", "material", "n", "v", "l", "u">(
    []<Vec3 V>(const M<V>& material, V n, V v, V l, V u)
        HALFWAY_INLINE_LAMBDA { return scattering(material, n, v).step(l, u); });

}  // namespace detail

/// Made by `scattering_batch`. Each function is that of `scattering`, for each hit, with its output last.
template <class Run, template <class> class M>
struct ScatteringBatch {
    M<Field3> material;
    Field3 n, v;

    void eval(const Field3& l, const Output3& out) const {
        evaluate(detail::scattering_eval<M>, out, material, n, v, l);
    }
    void density(const Field3& l, const Output& out) const {
        evaluate(detail::scattering_density<M>, out, material, n, v, l);
    }
    /// Members of `out` that are omitted are not written.
    void sample(const Field3& u, const Bounce<Output3>& out) const {
        evaluate(detail::scattering_sample<M>, out, material, n, v, u);
    }
    /// All three, for little more than the time of `sample`: the material is prepared once.
    void step(const Field3& l, const Field3& u, const PathStep<Output3>& out) const {
        evaluate(detail::scattering_step<M>, out, material, n, v, l, u);
    }

private:
    template <class T, class Out, class... Args>
    static void evaluate(const T& formula, const Out& out, const Args&... args) {
        detail::Evaluation<T>::template submit<Run>(formula, out, args...);
    }
};

}  // namespace halfway
