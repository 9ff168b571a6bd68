// `scattering`, for many hits.
#pragma once

#include "evaluate_batch.hpp"
#include "hits.hpp"

namespace halfway {

/// Hits with a material, a normal and a view each. It only keeps the views of their memory.
template <class Arch = xsimd::default_arch, template <class> class M>
    requires Material<M<Field3>>
ScatteringBatch<detail::RunOn<Arch>, M> scattering_batch(const M<Field3>& material, const Field3& n, const Field3& v) {
    return {material, n, v};
}

}  // namespace halfway
