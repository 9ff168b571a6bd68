// The caller's side of run-time dispatch. The kernels are compiled elsewhere, so this needs no xsimd.
#pragma once

#include "../batch/hits.hpp"
#include "../frame/frame_request.hpp"

#include <string_view>

namespace halfway {
namespace detail {

/// An undefined reference to this means that halfway_add_dispatch was not asked for this call: see its MATERIALS,
/// WIDE_LIGHTS, SCATTERING, CHECK_FRAME, TONE_MAPPERS and TERMS.
template <class RequestType>
void run_dispatched(const RequestType& request);

struct RunDispatched {
    template <class RequestType>
    void operator()(const RequestType& request) const {
        run_dispatched(request);
    }
};

template <template <class> class M, class Out, template <class, template <class> class> class SceneType,
          class LightType = LightOf<M<vec3f>>::Type>
struct DispatchedRequest;

template <template <class> class M, class Out, template <class, template <class> class> class SceneType,
          template <class> class L>
struct DispatchedRequest<M, Out, SceneType, L<vec3f>> {
    using Type = Request<M, L, Out, SceneType<vec3f, L>>;
};

}  // namespace detail

/// The functions of <halfway/batch.hpp>, with the same arguments.
namespace dispatched {

template <template <class> class M, template <class> class L, Vec3 V,
          template <class, template <class> class> class SceneType>
    requires Material<M<Field3>> && LightSource<L<V>>
void shade_batch(const M<Field3>& material, const Surface<Field3>& surface, const SceneType<V, L>& scene,
                 const Output3& out, const BatchOptions& options = {}) {
    detail::submit(material, surface, scene, out, options, detail::RunDispatched{});
}

template <template <class> class M, template <class> class L, Vec3 V,
          template <class, template <class> class> class SceneType>
    requires Material<M<Field3>> && LightSource<L<V>>
void shade_components_batch(const M<Field3>& material, const Surface<Field3>& surface, const SceneType<V, L>& scene,
                            const Components<Output3>& out, const BatchOptions& options = {}) {
    detail::submit(material, surface, scene, out, options, detail::RunDispatched{});
}

template <AnyTerm T, class... Args>
    requires(sizeof...(Args) == T::parameter_names.size())
void evaluate_batch(const T& formula, const typename detail::Evaluation<T>::Out& out, Args&&... args) {
    detail::Evaluation<T>::template submit<detail::RunDispatched>(formula, out, args...);
}

template <template <class> class M>
    requires Material<M<Field3>>
ScatteringBatch<detail::RunDispatched, M> scattering_batch(const M<Field3>& material, const Field3& n,
                                                           const Field3& v) {
    return {material, n, v};
}

template <template <class> class M, template <class> class L, Vec3 V, ToneMapper Tone,
          template <class, template <class> class> class SceneType>
    requires Material<M<Field3>> && LightSource<L<V>>
[[nodiscard]] FrameReport check_frame(const M<Field3>& material, const Surface<Field3>& surface,
                                      const SceneType<V, L>& scene, const Field3& frame, const Tone& tone_mapper,
                                      const CheckOptions& options = {}) {
    return detail::submit_frame<detail::RunDispatched>(material, surface, scene, frame, tone_mapper, options);
}

template <template <class> class M, template <class> class L, Vec3 V,
          template <class, template <class> class> class SceneType>
    requires Material<M<Field3>> && LightSource<L<V>>
[[nodiscard]] FrameReport check_frame(const M<Field3>& material, const Surface<Field3>& surface,
                                      const SceneType<V, L>& scene, const Field3& frame,
                                      const CheckOptions& options = {}) {
    return dispatched::check_frame(material, surface, scene, frame, detail::NoToneMapping{}, options);
}

/// The path that runs here: "avx512", "avx2" or "sse2" on x86-64, and "baseline" where there is only one.
std::string_view instruction_set();

}  // namespace dispatched
}  // namespace halfway
