// A 1080p deferred frame in packed formats: shading it, and checking it.
#include "report.hpp"
#include "workload.hpp"

#include <halfway/batch.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <cstdint>
#include <memory>
#include <stdexcept>

namespace {

using glm::vec3;
using namespace halfway;

constexpr Rows rows{1920, 1080};
constexpr std::size_t count = rows.width * rows.height;

constexpr auto same = term<"same", "v">([]<Vec3 V>(V v) { return v; });
constexpr auto same_number = term<"same_number", "x">([]<Scalar S>(S x) { return x; });

/// 16 bytes a pixel, in four targets or in one, and the depth. `planes` holds the same values as floats.
class GBuffer {
public:
    explicit GBuffer(bool is_interleaved) : planes(frame().texels), is_interleaved_(is_interleaved) {
        const glm::mat4 to_ground = inverse(view_projection_);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t row = i / rows.width;
            const glm::vec2 clip = (glm::vec2(i % rows.width, row) + 0.5F) / glm::vec2(960, 540) - 1.F;
            const glm::vec4 seen = to_ground * glm::vec4(clip, 0, 1);
            const vec3 ray = vec3(seen) / seen.w - eye;
            const glm::vec4 hit = view_projection_ * glm::vec4(eye - ray * (eye.y / ray.y), 1);
            depth_[i] = hit.z / hit.w;
        }
        evaluate_batch(same, target(0, Format::srgba8), planes.vectors(Points::diffuse));
        evaluate_batch(octahedral_encode, target(1, Format::rg16_snorm), planes.vectors(Points::normal));
        evaluate_batch(same, target(2, Format::rgba8), planes.vectors(Points::specular));
        evaluate_batch(same_number, target(3, Format::rg16f).channel(0), planes.plane(Points::shininess));

        evaluate_batch(same, planes.vectors(Points::position), positions_);
        evaluate_batch(same, planes.vectors(Points::normal), normals_);
        evaluate_batch(same, planes.vectors(Points::diffuse), material<BlinnPhong>().diffuse);
        evaluate_batch(same, planes.vectors(Points::specular), material<BlinnPhong>().specular);
        evaluate_batch(same_number, planes.plane(Points::shininess), material<BlinnPhong>().shininess);
    }

    template <template <class> class M>
    M<Field3> material() {
        const auto specular = target(2, Format::rgba8);
        return material_from<M, Field3, Field>(target(0, Format::srgba8), specular, target(3, Format::rg16f).channel(0),
                                               specular.channel(0), specular.channel(1));
    }
    [[nodiscard]] Surface<Field3> surface() const { return {positions_, normals_}; }

    Points planes;

private:
    Texels<float> target(std::size_t index, Format format) {
        return texels(&words_[is_interleaved_ ? index : index * count], rows, format, is_interleaved_ ? 16 : 4);
    }

    bool is_interleaved_;
    glm::mat4 view_projection_ = glm::perspectiveRH_ZO(0.7F, 16.F / 9, 0.5F, 100.F) * lookAt(eye, vec3(0), {0, 1, 0});
    std::vector<std::uint32_t> words_ = std::vector<std::uint32_t>(4 * count);
    std::vector<float> depth_ = std::vector<float>(count);
    decltype(applied(position_from_depth, Unprojection<vec3f>{}, pixel_centers(rows), depth_)) positions_ =
        applied(position_from_depth, unprojection(inverse(view_projection_)), pixel_centers(rows), depth_);
    decltype(applied(octahedral_decode, pixel_centers(rows))) normals_ =
        applied(octahedral_decode, target(1, Format::rg16_snorm));
};

GBuffer& g_buffer(bool is_interleaved = false) {
    static GBuffer apart(false), interleaved(true);
    return is_interleaved ? interleaved : apart;
}

const Scene<vec3>& scene() {
    static const Lights lights = overhead_lights(8);
    static const Scene<vec3> lit{.eye = eye, .lights = lights};
    return lit;
}

/// Shades into float planes, or else into a target of this format.
template <template <class> class M>
Work shading(const M<Field3>& material, const Surface<Field3>& surface, std::optional<Format> format = {}) {
    auto target = std::make_shared<std::vector<std::uint64_t>>(count);
    return [=] {
        shade_batch(material, surface, scene(),
                    format ? Output3(texels(target->data(), rows, *format)) : g_buffer().planes.vectors(Points::color));
        return count;
    };
}

/// The frame is drawn by the scalar `shade`, whose roundings are not a batch's, and then scaled.
template <template <class> class M>
Work checking(bool is_packed, Format format, float scale) {
    static const std::vector<vec3> drawn = [] {
        constexpr auto whole = term<"whole", "material">([]<Vec3 V>(M<V> material) { return material; });
        std::vector<M<vec3>> materials(count);
        std::vector<vec3> positions(count), normals(count), colors(count);
        evaluate_batch(whole, output_members(materials), g_buffer().material<M>());
        evaluate_batch(same, positions, g_buffer().surface().position);
        evaluate_batch(same, normals, g_buffer().surface().normal);
        for (std::size_t i = 0; i < count; ++i)
            colors[i] = shade(materials[i], Surface<vec3>{positions[i], normals[i]}, scene());
        return colors;
    }();
    auto target = std::make_shared<std::vector<glm::vec4>>(count);
    const auto pixels = texels(target->data(), rows, format);
    evaluate_batch(halfway::ambient, pixels, drawn, vec3(scale));
    return [target, pixels, is_packed, scale] {
        GBuffer& inputs = g_buffer();
        const FrameReport report = check_frame(is_packed ? inputs.material<M>() : material_from<M>(inputs.planes),
                                               is_packed ? inputs.surface() : inputs.planes.surface(), scene(), pixels);
        if (scale == 1 ? report.wrong > 0 : report.wrong < count / 10 * 9) throw std::logic_error(report.text());
        return count;
    };
}

template <template <class> class M>
void add_column(const Table& table) {
    const std::string name(M<vec3>::fields::name.view());
    const auto packed = [](bool is_interleaved, std::optional<Format> format) {
        return
            [=] { return shading(g_buffer(is_interleaved).material<M>(), g_buffer(is_interleaved).surface(), format); };
    };
    table.add("shade float planes", name,
              [] { return shading(material_from<M>(g_buffer().planes), g_buffer().planes.surface()); });
    table.add("shade four packed targets", name, packed(false, {}));
    table.add("shade 16-byte structs", name, packed(true, {}));
    table.add("shade four packed targets into rgba16f", name, packed(false, Format::rgba16f));
    table.add("shade four packed targets into srgba8", name, packed(false, Format::srgba8));
    table.add("check planes, right rgba32f", name, [] { return checking<M>(false, Format::rgba32f, 1); });
    table.add("check packed, right rgba32f", name, [] { return checking<M>(true, Format::rgba32f, 1); });
    table.add("check packed, right rgba16f", name, [] { return checking<M>(true, Format::rgba16f, 1); });
    table.add("check packed, right srgba8", name, [] { return checking<M>(true, Format::srgba8, 1); });
    table.add("check planes, all wrong", name, [] { return checking<M>(false, Format::rgba16f, 0.5F); });
    table.add("check packed, all wrong", name, [] { return checking<M>(true, Format::rgba16f, 0.5F); });
}

}  // namespace

void add_frame_benchmarks() {
    const Table table{"frames", "nanoseconds a pixel at 1080p, with 8 lights"};
    add_column<BlinnPhong>(table);
    add_column<MetallicRoughness>(table);
}
