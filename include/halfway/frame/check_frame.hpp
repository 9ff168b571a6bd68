// Could a right shader have drawn this frame?
#pragma once

#include "../batch/run_on.hpp"
#include "checker.hpp"
#include "frame_request.hpp"

namespace halfway {
namespace detail {

template <class Arch, template <class> class M, template <class> class L, class SceneType, class Tone>
void run_on(const FrameRequest<Request<M, L, Output3, SceneType>, Tone>& call) {
    call.report = Checker<Arch, M, L, Tone, SceneType>(call.request, call.frame, call.tone_mapper, call.options).run();
}

}  // namespace detail

/// Compares `frame` with `tone_mapper(shade(...))` for each pixel. It allows `tolerance`, and what decoding the inputs
/// and storing in the frame's format may change. An sRGB format does its own encoding, so leave that out of the tone
/// mapper. It starts no thread. Fields whose sizes disagree throw std::invalid_argument.
template <class Arch = xsimd::default_arch, template <class> class M, template <class> class L, Vec3 V, ToneMapper Tone,
          template <class, template <class> class> class SceneType>
    requires Material<M<Field3>> && LightSource<L<V>>
[[nodiscard]] FrameReport check_frame(const M<Field3>& material, const Surface<Field3>& surface,
                                      const SceneType<V, L>& scene, const Field3& frame, const Tone& tone_mapper,
                                      const CheckOptions& options = {}) {
    return detail::submit_frame<detail::RunOn<Arch>>(material, surface, scene, frame, tone_mapper, options);
}

/// The same, for a frame of linear light.
template <class Arch = xsimd::default_arch, template <class> class M, template <class> class L, Vec3 V,
          template <class, template <class> class> class SceneType>
    requires Material<M<Field3>> && LightSource<L<V>>
[[nodiscard]] FrameReport check_frame(const M<Field3>& material, const Surface<Field3>& surface,
                                      const SceneType<V, L>& scene, const Field3& frame,
                                      const CheckOptions& options = {}) {
    return check_frame<Arch>(material, surface, scene, frame, detail::NoToneMapping{}, options);
}

}  // namespace halfway
