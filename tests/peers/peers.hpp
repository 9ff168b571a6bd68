// Other renderers' shaders, as the build extracted them from their packages.
#pragma once

#include <gl/gl.hpp>
#include <halfway/gltf.hpp>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace peers {

/// Starts OpenGL. Returns why the shaders cannot run, or nothing.
std::string missing();

std::string shader_text(const std::string& name);

using Material = halfway::Gltf<glm::dvec3>;

/// A light of KHR_lights_punctual.
struct Lamp {
    enum class Type : unsigned char { directional, point, spot };

    Type type = Type::point;
    glm::dvec3 position{0};
    glm::dvec3 direction{0, 0, -1};  ///< the way that it shines
    glm::dvec3 color{1};
    double range = 0;
    double inner = 0, outer = 0;

    [[nodiscard]] halfway::Light<glm::dvec3> light() const;
};

/// The fragment shader of Khronos's sample renderer, with linear output. It is current once made.
class KhronosShader {
public:
    /// `vertex` is GLSL ES 3.00 that writes v_Position, v_TBN, v_texcoord_0 and v_texcoord_1. `switches` are the
    /// shader's own, such as MATERIAL_SHEEN.
    KhronosShader(const std::string& vertex, const std::vector<std::string>& switches, std::size_t lamp_count);

    /// The members that it takes as factors.
    void set(const Material& material) const;
    void set(std::span<const Lamp> lamps) const;
    /// A uniform that the switches leave out is ignored, here and below.
    void set(const std::string& name, double value) const;
    void set(const std::string& name, const glm::dvec3& value) const;

    /// A sampler that is given no image reads as black.
    void set_image(const std::string& sampler, std::span<const glm::vec4> texels, int rows = 1);
    void set_even_sky(const std::string& sampler, const glm::vec3& color);

private:
    [[nodiscard]] GLint location(const std::string& name) const;

    gl::Object program_;
    std::map<std::string, GLuint> units_;
    std::map<std::string, gl::Object> images_;
};

}  // namespace peers
