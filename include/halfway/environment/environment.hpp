// A sky or a room, prepared for lighting.
#pragma once

#include "../lights/environment_light.hpp"
#include "../shading/scattering.hpp"
#include "cube.hpp"
#include "harmonics.hpp"
#include "prefilter.hpp"
#include "sampler.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace halfway {

/// It keeps no view of what it is given. Texels that are NaN, infinite or negative, and sizes that disagree or are too
/// large, throw std::invalid_argument.
class Environment {
public:
    /// From an equirectangular image of linear radiance, of up to 32768 by 16384 texels. Its first row is +y, and its
    /// middle is +x, with +z to the right.
    Environment(std::span<const float> texels, std::size_t width, std::size_t height,
                const EnvironmentOptions& options = {})
        : Environment(resampled(detail::GivenImage("the environment", texels, width, height, checked(options).channels,
                                                   {32768, 16384}),
                                options),
                      options.run_jobs) {}

    /// From a cube map's faces +x, -x, +y, -y, +z and -z, as a GPU takes them, with a side of up to 8192.
    Environment(const std::array<std::span<const float>, 6>& faces, std::size_t side,
                const EnvironmentOptions& options = {})
        : Environment(detail::GivenCube(faces, side, checked(options)).resampled(options), options.run_jobs) {}

    Environment(Environment&&) = default;
    Environment& operator=(Environment&&) = default;
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;
    ~Environment() = default;

    /// The mipmap levels of one equirectangular RGBA texture, from a mirror's down to 32 by 16 texels.
    [[nodiscard]] std::span<const ImageLevel> levels() const { return levels_; }
    [[nodiscard]] ImageView image() const { return ImageView(levels_, ImageWrap::repeat); }

    /// Of the radiance, in the order of `spherical_harmonics`.
    [[nodiscard]] const std::array<vec3f, 9>& harmonics() const { return harmonics_; }

    /// A level as the six RGBA faces of a cube map, one after another. Their side is a quarter of the level's width.
    [[nodiscard]] std::vector<float> cube_level(std::size_t level) const {
        if (level >= levels_.size())
            detail::fail("there is no level " + std::to_string(level) + "; the last is " +
                         std::to_string(levels_.size() - 1));
        const std::size_t side = levels_[level].width() / 4;
        std::vector<float> floats;
        for (const detail::CubeFace& face : detail::cube_faces) {
            for (std::size_t i = 0; i < side * side; ++i) {
                const auto mean = convert<vec3f>(face_texel(level, face, i % side, i / side));
                floats.insert(floats.end(), {mean.x, mean.y, mean.z, 1});
            }
        }
        return floats;
    }

private:
    template <Vec3 V>
    friend struct EnvironmentLight;

    /// Coarser texels would blur the sun more than a rough level does.
    static constexpr std::size_t least_filtered_width = 128;

    Environment(detail::Panorama<vec4f> first, const JobRunner& run_jobs)
        : sampler_(std::make_unique<detail::PanoramaSampler>(first)) {
        const auto last = static_cast<std::size_t>(std::countr_zero(first.height / detail::coarsest_rows));
        detail::PowerMap powers = detail::powers_of(first);
        harmonics_ = detail::harmonics_of(powers);
        texels_.push_back(std::move(first));
        for (std::size_t level = 1; level <= last; ++level) {
            if (powers.width > least_filtered_width) powers = halved(powers);
            const double roughness = roughness_of(level, last);
            texels_.push_back(
                thinned(detail::Prefilter(powers).blurred(roughness * roughness, run_jobs), texels_[0].width >> level));
        }
        for (const auto& image : texels_) {
            const std::span floats(reinterpret_cast<const float*>(image.texels.data()), 4 * image.texels.size());
            levels_.emplace_back(floats, image.width, image.height);
        }
    }

    /// In the sharp levels it is the mean of several places for each texel of the panorama, and those narrow towards a
    /// pole.
    [[nodiscard]] vec3d face_texel(std::size_t level, const detail::CubeFace& face, std::size_t column,
                                   std::size_t row) const {
        const std::size_t side = levels_[level].width() / 4;
        const double height =
            math::normalize(face.direction(detail::as_double(column), detail::as_double(row), side)).y;
        const double narrowing = level == 0 ? math::max(detail::other_side(height), 1.0 / 48) : 1;
        const auto steps = level < 2 ? static_cast<std::size_t>(std::ceil(3 / narrowing)) : 1;
        const auto place = [&](std::size_t texel, std::size_t step) {
            return detail::as_double(texel) + (detail::as_double(step) + 0.5) / detail::as_double(steps) - 0.5;
        };
        const double roughness = roughness_of(level, levels_.size() - 1);
        vec3d sum{0, 0, 0};
        for (std::size_t k = 0; k < steps * steps; ++k)
            sum += environment_radiance(
                settings(), image(), face.direction(place(column, k % steps), place(row, k / steps), side), roughness);
        return sum / detail::as_double(steps * steps);
    }

    static EnvironmentOptions checked(const EnvironmentOptions& options) {
        if (!std::has_single_bit(options.width) || options.width < 256 || options.width > 2048)
            detail::fail("options.width is " + std::to_string(options.width) + ", but must be 256, 512, 1024 or 2048");
        if (!options.run_jobs) detail::fail("options.run_jobs is empty");
        return options;
    }

    /// The inverse of `level_of_roughness`.
    static double roughness_of(std::size_t level, std::size_t last) {
        return 1 - std::sqrt(1 - detail::as_double(level) / detail::as_double(last));
    }

    [[nodiscard]] EnvironmentSettings<vec3d> settings() const {
        return {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {1, 1, 1}, detail::as_double(levels_.size() - 1)};
    }

    std::vector<detail::Panorama<vec4f>> texels_;
    std::vector<ImageLevel> levels_;
    std::unique_ptr<detail::PanoramaSampler>
        sampler_;  ///< on the heap, as the levels are, so that a move keeps its lights valid
    std::array<vec3f, 9> harmonics_{};
};

/// Made by `environment_light`. The environment must outlive it. Directions are in the scene's space, of any length.
template <Vec3 V>
struct EnvironmentLight {
    EnvironmentSettings<V> settings;
    ImageView levels;
    const detail::PanoramaSampler* sampler;

    explicit EnvironmentLight(const Environment& of)
        : settings(convert<V>(of.settings())), levels(of.image()), sampler(of.sampler_.get()) {}
    template <Vec3 Other>
    explicit EnvironmentLight(const EnvironmentLight<Other>& other)
        : settings(convert<V>(other.settings)), levels(other.levels), sampler(other.sampler) {}

    /// With no roughness, what a ray that leaves the scene sees.
    [[nodiscard]] V radiance(const V& direction, scalar_t<V> roughness = 0) const {
        return environment_radiance(settings, levels, math::normalize(direction), roughness);
    }
    [[nodiscard]] V irradiance(const V& n) const { return convert<V>(convert<vec3d>(radiance(n, 1)) * math::pi); }

    /// A direction in proportion to the sum of its channels, from two uniform numbers in [0, 1]. Its weight is
    /// radiance / density.
    [[nodiscard]] Bounce<V> sample(double u1, double u2) const {
        const vec3d drawn = sampler->draw(u1, u2);
        const double chance = sampler->density(drawn);
        if (!(chance > 0)) return {};
        const vec3d direction = convert<vec3d>(settings.rotation) * drawn;
        return convert<V>(
            Bounce<vec3d>{direction, chance, EnvironmentLight<vec3d>(*this).radiance(direction) / chance});
    }

    /// Of `sample`, per unit solid angle.
    [[nodiscard]] scalar_t<V> density(const V& direction) const {
        const mat3d to_image = math::transpose(convert<vec3d>(settings.rotation));
        return static_cast<scalar_t<V>>(sampler->density(to_image * convert<vec3d>(direction)));
    }
};

/// `turn` is in radians, anticlockwise about +y. For any other rotation, or a tint, change its `settings`.
template <Vec3 V>
EnvironmentLight<V> environment_light(const Environment& environment, double intensity = 1, double turn = 0) {
    EnvironmentLight<vec3d> light(environment);
    light.settings.intensity *= intensity;
    light.settings.rotation = {{std::cos(turn), 0, -std::sin(turn)}, {0, 1, 0}, {std::sin(turn), 0, std::cos(turn)}};
    return EnvironmentLight<V>(light);
}

template <Vec3 V>
EnvironmentLight<V> environment_light(const Environment&& temporary, double intensity = 1, double turn = 0) = delete;

}  // namespace halfway
