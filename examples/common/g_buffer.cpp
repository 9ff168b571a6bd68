#include "g_buffer.hpp"

#include "picture.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

glm::mat4 view_projection(const Camera& camera, glm::ivec2 size) {
    const float reach = distance(camera.eye, camera.target);
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    return glm::perspective(camera.field_of_view, aspect, reach / 4, reach * 8) *
           lookAt(camera.eye, camera.target, {0, 1, 0});
}

void draw(const Model& model) {
    const gl::Object vertices = gl::buffer(GL_ARRAY_BUFFER, 0, std::as_bytes(std::span(model.vertices)));
    glBindVertexBuffer(0, vertices, 0, sizeof(Vertex));
    for (GLuint attribute = 0; attribute < 3; ++attribute) {
        glVertexAttribFormat(attribute, 3, GL_FLOAT, GL_FALSE, attribute * GLuint{sizeof(glm::vec3)});
        glVertexAttribBinding(attribute, 0);
        glEnableVertexAttribArray(attribute);
    }
    glEnable(GL_DEPTH_TEST);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(model.vertices.size()));
    for (GLuint attribute = 0; attribute < 3; ++attribute) glDisableVertexAttribArray(attribute);
}

// The buffer holds each pixel's triangle and its place there, from which every other attribute follows. Where that
// turns out to be a hole or a culled back, the next pass takes what lies behind it.
std::vector<Hit> rasterize(const Model& model, glm::ivec2 size) {
    gl::start();
    const gl::Object program = gl::program({{GL_VERTEX_SHADER, R"(#version 450
        layout(location = 0) in vec3 position;
        uniform mat4 view_projection;
        out vec2 weights;
        flat out int triangle;
        void main() {
            weights = vec2(gl_VertexID % 3 == 1, gl_VertexID % 3 == 2);
            triangle = gl_VertexID / 3;
            gl_Position = view_projection * vec4(position, 1.0);
        })"},
                                            {GL_FRAGMENT_SHADER, R"(#version 450
        layout(binding = 0) uniform sampler2D passed;
        in vec2 weights;
        flat in int triangle;
        layout(location = 0) out vec4 layer;
        layout(location = 1) out vec4 place;
        void main() {
            vec4 last = texelFetch(passed, ivec2(gl_FragCoord.xy), 0);
            int last_triangle = int(last.y) * 4096 + int(last.x) - 4096;
            if (gl_FragCoord.z < last.z || (gl_FragCoord.z == last.z && triangle <= last_triangle)) discard;
            gl_FragDepth = gl_FragCoord.z;
            layer = vec4(triangle % 4096, 1 + triangle / 4096, gl_FragCoord.z, 0.0);
            place = vec4(weights, 0.0, 0.0);
        })"}});
    glUniformMatrix4fv(glGetUniformLocation(program, "view_projection"), 1, GL_FALSE,
                       value_ptr(view_projection(model.camera, size)));

    constexpr glm::vec4 beyond_all{0, 0, 2, 0};
    std::vector<Hit> hits(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    std::vector<glm::vec4> layers(hits.size(), glm::vec4(0));
    for (bool is_done = false; !std::exchange(is_done, true);) {
        const gl::Object passed = gl::texture(0, size.x, size.y, layers.data());
        const gl::Target target(size.x, size.y, 2);
        draw(model);
        layers = target.read(0);
        const std::vector<glm::vec4> places = target.read(1);
        for (std::size_t i = 0; i < hits.size(); ++i) {
            if (const glm::uvec2 id(layers[i]); id.y > 0) {
                const Hit hit = model.hit(id.y * 4096 + id.x - 4096, places[i].x, places[i].y, model.camera.eye);
                if (model.is_culled(hit) || model.is_cut_out(hit)) {
                    is_done = false;
                    continue;
                }
                hits[i] = hit;
            }
            layers[i] = beyond_all;
        }
    }
    return hits;
}

std::vector<glm::vec3> read_colors(const gl::Target& target) {
    const std::vector<glm::vec4> pixels = target.read();
    return {pixels.begin(), pixels.end()};
}

std::vector<glm::vec3> on_backdrop(std::vector<glm::vec3> colors, std::span<const Hit> hits) {
    for (std::size_t i = 0; i < colors.size(); ++i) {
        if (hits[i].weights == glm::vec3(0)) colors[i] = backdrop;
    }
    return colors;
}
