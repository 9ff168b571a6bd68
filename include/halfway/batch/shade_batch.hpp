// The colours of many points.
#pragma once

#include "run_on.hpp"
#include "shaders.hpp"

#include <string_view>
#include <tuple>

namespace halfway {
namespace detail {

/// Whether each of a tuple of fields is the constant 0.
template <class Tuple>
bool are_all_zero(const Tuple& fields) {
    bool all = true;
    const auto test = [&](const Field& field) { all = all && field.is_constant() && field.constant == 0; };
    std::apply([&](const auto&... each) { (for_each_number(each, test), ...); }, fields);
    return all;
}

template <class Arch, template <class> class M, template <class> class L, class Out, class SceneType>
void run_on(const Request<M, L, Out, SceneType>& request) {
    if constexpr (InSteps<M<vec3f>> && requires { request.material.extras(); }) {
        if (are_all_zero(request.material.extras())) return run_on<Arch>(request.with(request.material.core()));
    }
    ShaderFor<Arch, M, L, Out, SceneType>(request, request.material, request.out)
        .shade(request.options.begin, request.end);
}

}  // namespace detail

/// `shade` for each point, on the widest lanes that this file is compiled for. It starts no thread, and culls lights
/// by range and cone. Fields whose sizes disagree throw std::invalid_argument before anything is written.
template <class Arch = xsimd::default_arch, template <class> class M, template <class> class L, Vec3 V,
          template <class, template <class> class> class SceneType>
    requires Material<M<Field3>> && LightSource<L<V>>
void shade_batch(const M<Field3>& material, const Surface<Field3>& surface, const SceneType<V, L>& scene,
                 const Output3& out, const BatchOptions& options = detail::no_options) {
    detail::submit(material, surface, scene, out, options, detail::RunOn<Arch>{});
}

/// `shade_components` for each point. Members of `out` that are omitted are not written.
template <class Arch = xsimd::default_arch, template <class> class M, template <class> class L, Vec3 V,
          template <class, template <class> class> class SceneType>
    requires Material<M<Field3>> && LightSource<L<V>>
void shade_components_batch(const M<Field3>& material, const Surface<Field3>& surface, const SceneType<V, L>& scene,
                            const Components<Output3>& out, const BatchOptions& options = detail::no_options) {
    detail::submit(material, surface, scene, out, options, detail::RunOn<Arch>{});
}

/// The name of the instruction set that batches in this file use, such as "sse2".
template <class Arch = xsimd::default_arch>
constexpr std::string_view batch_instruction_set() {
    return Arch::name();
}

}  // namespace halfway
