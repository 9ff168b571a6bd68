#include "peers.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace peers {
namespace {

std::string path_of(const std::string& name) { return HALFWAY_PEERS "/" + name + ".glsl"; }

std::string khronos_source(const std::vector<std::string>& switches, std::size_t lamp_count) {
    std::string source = "#version 300 es\nprecision highp sampler2D;\nprecision highp samplerCube;\n";
    for (const char* name :
         {"LINEAR_OUTPUT", "USE_PUNCTUAL", "HAS_NORMAL_VEC3", "HAS_TANGENT_VEC4", "MATERIAL_METALLICROUGHNESS"})
        source += std::string("#define ") + name + " 1\n";
    for (const std::string& name : switches) source += "#define " + name + " 1\n";
    return source + "#define LIGHT_COUNT " + std::to_string(lamp_count) + '\n' + shader_text("khronos");
}

}  // namespace

std::string missing() {
    if (!std::filesystem::exists(path_of("khronos")))
        return "the shaders of three.js and Khronos are not installed; the build fetches them with Node.js and npm";
    try {
        gl::start();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

std::string shader_text(const std::string& name) {
    const std::ifstream file(path_of(name));
    if (!file) throw std::runtime_error("cannot read " + path_of(name));
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

halfway::Light<glm::dvec3> Lamp::light() const {
    if (type == Type::directional) return halfway::directional_light(-direction, color);
    if (type == Type::point) return halfway::point_light(position, color, halfway::inverse_square(range));
    return halfway::spot_light(position, direction, color, inner, outer, halfway::inverse_square(range));
}

KhronosShader::KhronosShader(const std::string& vertex, const std::vector<std::string>& switches,
                             std::size_t lamp_count)
    : program_(gl::program({{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, khronos_source(switches, lamp_count)}})) {
    GLint count = 0;
    glGetProgramiv(program_, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint i = 0; std::cmp_less(i, count); ++i) {
        std::array<char, 256> name{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(program_, i, name.size(), nullptr, &size, &type, name.data());
        const GLint at = location(name.data());
        if (type == GL_FLOAT_MAT3) glUniformMatrix3fv(at, 1, GL_FALSE, value_ptr(glm::mat3(1)));
        if (type == GL_FLOAT_MAT4) glUniformMatrix4fv(at, 1, GL_FALSE, value_ptr(glm::mat4(1)));
        if (type != GL_SAMPLER_2D && type != GL_SAMPLER_CUBE) continue;
        const auto unit = static_cast<GLuint>(units_.size());
        units_[name.data()] = unit;
        glUniform1i(at, static_cast<GLint>(unit));
        glBindTextureUnit(unit, 0);
    }
    glUniform1i(location("u_MipCount"), 1);
    glUniform2i(location("u_TransmissionFramebufferSize"), 1, 1);
    for (const char* name : {"u_EnvIntensity", "u_EmissiveStrength", "u_OcclusionStrength", "u_ClearcoatNormalScale"})
        set(name, 1);
    gl::check("preparing Khronos's shader");
}

void KhronosShader::set(const Material& m) const {
    glUniform4fv(location("u_BaseColorFactor"), 1, value_ptr(glm::vec4(glm::vec3(m.base_color), 1)));
    set("u_MetallicFactor", m.metallic);
    set("u_RoughnessFactor", m.roughness);
    set("u_EmissiveFactor", m.emissive);
    set("u_Ior", m.ior);
    set("u_KHR_materials_specular_specularFactor", m.specular);
    set("u_KHR_materials_specular_specularColorFactor", m.specular_color);
    set("u_ClearcoatFactor", m.clearcoat);
    set("u_ClearcoatRoughnessFactor", m.clearcoat_roughness);
    set("u_SheenColorFactor", m.sheen_color);
    set("u_SheenRoughnessFactor", m.sheen_roughness);
    set("u_Anisotropy", {std::cos(m.anisotropy_rotation), std::sin(m.anisotropy_rotation), m.anisotropy_strength});
    set("u_IridescenceFactor", m.iridescence);
    set("u_IridescenceIor", m.iridescence_ior);
    set("u_IridescenceThicknessMaximum", m.iridescence_thickness);
    set("u_TransmissionFactor", m.transmission);
    set("u_DiffuseTransmissionFactor", m.diffuse_transmission);
    set("u_DiffuseTransmissionColorFactor", m.diffuse_transmission_color);
    set("u_ThicknessFactor", m.thickness);
    set("u_AttenuationColor", m.attenuation_color);
    set("u_AttenuationDistance", m.attenuation_distance);
    set("u_Dispersion", m.dispersion);
}

void KhronosShader::set(std::span<const Lamp> lamps) const {
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        const std::string light = "u_Lights[" + std::to_string(i) + "].";
        glUniform1i(location(light + "type"), std::to_underlying(lamps[i].type));
        set(light + "position", lamps[i].position);
        set(light + "direction", lamps[i].direction);
        set(light + "color", lamps[i].color);
        set(light + "intensity", 1);
        set(light + "range", lamps[i].range);
        set(light + "innerConeCos", std::cos(lamps[i].inner));
        set(light + "outerConeCos", std::cos(lamps[i].outer));
    }
}

void KhronosShader::set(const std::string& name, double value) const {
    glUniform1f(location(name), static_cast<float>(value));
}

void KhronosShader::set(const std::string& name, const glm::dvec3& value) const {
    glUniform3fv(location(name), 1, value_ptr(glm::vec3(value)));
}

void KhronosShader::set_image(const std::string& sampler, std::span<const glm::vec4> texels, int rows) {
    if (!units_.contains(sampler)) return;
    images_.erase(sampler);
    gl::Object image = gl::texture(units_.at(sampler), static_cast<int>(texels.size()) / rows, rows, texels.data());
    glTextureParameteri(image, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum axis : {GLenum{GL_TEXTURE_WRAP_S}, GLenum{GL_TEXTURE_WRAP_T}})
        glTextureParameteri(image, axis, GL_CLAMP_TO_EDGE);
    images_.emplace(sampler, std::move(image));
}

void KhronosShader::set_even_sky(const std::string& sampler, const glm::vec3& color) {
    if (!units_.contains(sampler)) return;
    images_.erase(sampler);
    GLuint name = 0;
    glCreateTextures(GL_TEXTURE_CUBE_MAP, 1, &name);
    images_.emplace(sampler, gl::Object(name, [](GLuint owned) { glDeleteTextures(1, &owned); }));
    glTextureStorage2D(name, 1, GL_RGBA32F, 1, 1);
    glClearTexImage(name, 0, GL_RGB, GL_FLOAT, value_ptr(color));
    glBindTextureUnit(units_.at(sampler), name);
}

GLint KhronosShader::location(const std::string& name) const { return glGetUniformLocation(program_, name.c_str()); }

}  // namespace peers
