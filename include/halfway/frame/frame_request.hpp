// A call of `check_frame`, checked and in float. Nothing here depends on the instruction set.
#pragma once

#include "../batch/request.hpp"
#include "options.hpp"
#include "report.hpp"

namespace halfway::detail {

template <class RequestType, class Tone>
struct FrameRequest {
    const RequestType& request;
    const Field3& frame;
    const Tone& tone_mapper;
    const CheckOptions& options;
    FrameReport& report;
};

/// Checks the arguments, then calls a `Run` with a FrameRequest.
template <class Run, class MaterialType, class SceneType, class Tone>
FrameReport submit_frame(const MaterialType& material, const Surface<Field3>& surface, const SceneType& scene,
                         const Field3& frame, const Tone& tone_mapper, const CheckOptions& options) {
    for (const Field& channel : frame.components) {
        if (channel.is_constant()) fail("frame is a constant; give it the pixels that were read back");
    }
    BatchCheck<1> check(frame.components[0], "frame", options.errors, "options.errors");
    check.input(frame, "frame");
    check.input(options.background.field, "options.background");
    FrameReport report;
    submit(check, material, surface, scene, Output3(),
           {options.view, options.ambient, options.visibility, options.begin, options.end, options.probe},
           [&]<class RequestType>(const RequestType& request) {
               Run{}(FrameRequest<RequestType, Tone>{request, frame, tone_mapper, options, report});
           });
    return report;
}

}  // namespace halfway::detail
