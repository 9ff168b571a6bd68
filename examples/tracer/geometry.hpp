// Embree finds the hits.
#pragma once

#include "../common/model.hpp"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <memory>
#include <numeric>
#include <optional>

class Geometry {
public:
    explicit Geometry(const Model& model) : model_(model) {
        RTCGeometry mesh = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
        const std::size_t count = model.vertices.size();
        rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, model.vertices.data(), 0,
                                   sizeof(Vertex), count);
        auto* indices = static_cast<unsigned*>(
            rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(unsigned), count / 3));
        std::iota(indices, indices + count, 0U);
        rtcCommitGeometry(mesh);
        rtcAttachGeometry(scene_.get(), mesh);
        rtcReleaseGeometry(mesh);
        rtcCommitScene(scene_.get());
    }

    /// The first hit between `start` and `reach` times the length of `way`. Only the camera sees through culled backs.
    [[nodiscard]] std::optional<Hit> cast(glm::vec3 from, glm::vec3 way, float reach = 1e30F, float start = 0) const {
        RTCRayHit query{};
        query.ray = {from.x, from.y, from.z, start, way.x, way.y, way.z, 0, reach, ~0U, 0, 0};
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
        rtcIntersect1(scene_.get(), &query);
#else
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        rtcIntersect1(scene_.get(), &context, &query);
#endif
        if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
        const Hit hit = model_.hit(query.hit.primID, query.hit.u, query.hit.v, from);
        const bool is_passed = model_.is_cut_out(hit) || (from == model_.camera.eye && model_.is_culled(hit));
        return is_passed ? cast(from, way, reach, query.ray.tfar * 1.00001F + 1e-9F) : hit;
    }

private:
    const Model& model_;
    std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device_{rtcNewDevice(nullptr), rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene_{rtcNewScene(device_.get()), rtcReleaseScene};
};
