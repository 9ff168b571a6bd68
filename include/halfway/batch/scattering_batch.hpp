// `scattering`, for many hits.
#pragma once

#include "../lobes/steps.hpp"
#include "../shading/scattering.hpp"
#include "evaluate_batch.hpp"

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
template <class Arch, template <class> class M>
struct ScatteringBatch {
    M<Field3> material;
    Field3 n, v;

    void eval(const Field3& l, const Output3& out) const {
        evaluate_batch<Arch>(detail::scattering_eval<M>, out, material, n, v, l);
    }
    void density(const Field3& l, const Output& out) const {
        evaluate_batch<Arch>(detail::scattering_density<M>, out, material, n, v, l);
    }
    /// Members of `out` that are omitted are not written.
    void sample(const Field3& u, const Bounce<Output3>& out) const {
        evaluate_batch<Arch>(detail::scattering_sample<M>, out, material, n, v, u);
    }
    /// All three, for little more than the time of `sample`: the material is prepared once.
    void step(const Field3& l, const Field3& u, const PathStep<Output3>& out) const {
        evaluate_batch<Arch>(detail::scattering_step<M>, out, material, n, v, l, u);
    }
};

/// Hits with a material, a normal and a view each. It only keeps the views of their memory.
template <class Arch = xsimd::default_arch, template <class> class M>
    requires Material<M<Field3>>
ScatteringBatch<Arch, M> scattering_batch(const M<Field3>& material, const Field3& n, const Field3& v) {
    return {material, n, v};
}

}  // namespace halfway
