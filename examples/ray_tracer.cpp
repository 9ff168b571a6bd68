// A small path tracer. Embree finds the hits, and all the lighting is halfway's.
#include "common/model.hpp"
#include "common/picture.hpp"
#include "common/program.hpp"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <glm/gtc/constants.hpp>

#include <memory>
#include <numeric>
#include <optional>
#include <random>

namespace {

using glm::vec3;
using namespace halfway;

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
    [[nodiscard]] std::optional<Hit> cast(vec3 from, vec3 way, float reach = 1e30F, float start = 0) const {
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

struct World {
    const Model& model;
    Geometry geometry;
    std::vector<Light<vec3>> lights;
    vec3 sky;

    template <class Uniform>
    [[nodiscard]] vec3 radiance(vec3 from, vec3 way, Uniform uniform) const {
        vec3 sum(0);
        vec3 carried(1);
        for (int bounce = 0; bounce < 5; ++bounce) {
            const std::optional<Hit> hit = geometry.cast(from, way);
            if (!hit) return sum + carried * hemisphere_ambient(way, vec3(0, 1, 0), sky, sky / 8.F);

            const MetallicRoughness<vec3> material = core_of(model.physical_at(*hit));
            const vec3 v = -way;
            const vec3 geometric = face_view(model.vertices[3 * hit->triangle].face_normal, v);
            const vec3 n = bend_normal(math::normalize(hit->surface.normal), geometric, v);
            from = hit->surface.position + 1e-4F * geometric;

            const auto shadows = [&](std::size_t i) {
                const bool blocked = lights[i].kind > 0 ? geometry.cast(from, lights[i].position - from, 1).has_value()
                                                        : geometry.cast(from, lights[i].position).has_value();
                return blocked ? 0 : 1;
            };
            sum += carried * shade(material, Surface<vec3>{from, n}, Scene<vec3>{.view = v, .lights = lights}, shadows);

            const Bounce<vec3> next = scattering(material, n, v).sample(vec3{uniform(), uniform(), uniform()});
            if (next.weight == vec3(0)) break;
            carried *= next.weight;
            way = next.direction;
        }
        return sum;
    }
};

int run(Model model, int size, int samples, const std::string& output) {
    if (model.has_material_extensions) model.left_out.insert("the extensions of materials");
    model.name_what_is_left_out();
    const bool own_lights = !model.lights.empty();
    World world{model, Geometry(model), model.lights_or_default(), own_lights ? vec3(0) : vec3(0.2F, 0.24F, 0.32F)};
    for (Light<vec3>& light : world.lights) light.color *= own_lights ? 1 : glm::pi<float>();

    const Camera& camera = model.camera;
    const vec3 forward = normalize(camera.target - camera.eye);
    const vec3 right = normalize(cross(forward, vec3(0, 1, 0))) * std::tan(camera.field_of_view / 2);
    const vec3 up = cross(right, forward);
    const auto side = static_cast<std::size_t>(size);
    std::vector<vec3> colors(side * side, vec3(0));

    for (int sample = 0; sample < samples; ++sample) {
#pragma omp parallel for schedule(dynamic)
        for (std::size_t y = 0; y < side; ++y) {
            std::mt19937_64 random(y + side * static_cast<std::size_t>(sample));
            const auto uniform = [&] { return std::generate_canonical<float, 24>(random); };
            for (std::size_t x = 0; x < side; ++x) {
                const glm::vec2 place =
                    (glm::vec2(x, y) + glm::vec2{uniform(), uniform()}) * 2.F / static_cast<float>(size) - 1.F;
                const vec3 way = normalize(forward + place.x * right + place.y * up);
                colors[y * side + x] += world.radiance(camera.eye, way, uniform) / static_cast<float>(samples);
            }
        }
        std::cerr << "\rsample " << sample + 1 << " of " << samples << std::flush;
    }
    std::cerr << '\n';

    Picture picture(glm::ivec2(size), 1);
    picture.add("path traced", tone_mapped(colors, own_lights ? exposure_for(colors) : 1));
    picture.save(output);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    std::string path;
    std::string output = "ray_tracer.png";
    int size = 540;
    int samples = 64;
    CLI::App app("Path traces a model with shadows and sampled bounces.", "ray_tracer");
    app.add_option("model", path, "An OBJ, glTF, PLY or STL file; with none, a built-in scene")
        ->check(CLI::ExistingFile);
    app.add_option("--size", size, "The side of the picture in pixels")
        ->check(CLI::Range(16, 4096))
        ->capture_default_str();
    app.add_option("--samples", samples, "Paths for each pixel")->check(CLI::Range(1, 65536))->capture_default_str();
    app.add_option("-o,--output", output, "The PNG to write, or the JPEG if it ends so")->capture_default_str();
    return run_program(app, argc, argv,
                       [&] { return run(path.empty() ? built_in_scene() : load_model(path), size, samples, output); });
}
