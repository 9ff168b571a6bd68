// Could a right shader have drawn this frame?
#pragma once

#include "checker.hpp"

namespace halfway {

/// Compares `frame` with `tone_mapper(shade(...))` for each pixel. It allows `tolerance`, and what decoding the inputs
/// and storing in the frame's format may change. An sRGB format does its own encoding, so leave that out of the tone
/// mapper. It starts no thread. Fields whose sizes disagree throw std::invalid_argument.
template <class Arch = xsimd::default_arch, template <class> class M, template <class> class L, Vec3 V, ToneMapper Tone,
          template <class, template <class> class> class SceneType>
    requires Material<M<Field3>> && LightSource<L<V>>
[[nodiscard]] FrameReport check_frame(const M<Field3>& material, const Surface<Field3>& surface,
                                      const SceneType<V, L>& scene, const Field3& frame, const Tone& tone_mapper,
                                      const CheckOptions& options = {}) {
    for (const Field& channel : frame.components) {
        if (channel.is_constant()) detail::fail("frame is a constant; give it the pixels that were read back");
    }
    detail::BatchCheck<1> check(frame.components[0], "frame", options.errors, "options.errors");
    check.input(frame, "frame");
    check.input(options.background.field, "options.background");
    FrameReport report;
    detail::submit(
        check, material, surface, scene, Output3(),
        {options.view, options.ambient, options.visibility, options.begin, options.end, options.probe},
        [&](const auto& request) {
            report = detail::Checker<Arch, M, L, Tone, SceneType<vec3f, L>>(request, frame, tone_mapper, options).run();
        });
    return report;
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
