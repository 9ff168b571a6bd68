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

// The buffer holds each pixel's triangle and its place there, from which every other attribute follows.
std::vector<Hit> rasterize(const Model& model, glm::ivec2 size) {
    gl::start();
    const gl::Object program = gl::program({{GL_VERTEX_SHADER, R"(#version 330 core
        layout(location = 0) in vec3 position;
        uniform mat4 view_projection;
        out vec2 weights;
        flat out int triangle;
        void main() {
            weights = vec2(gl_VertexID % 3 == 1, gl_VertexID % 3 == 2);
            triangle = gl_VertexID / 3;
            gl_Position = view_projection * vec4(position, 1.0);
        })"},
                                            {GL_FRAGMENT_SHADER, R"(#version 330 core
        in vec2 weights;
        flat in int triangle;
        out vec4 seen;
        void main() { seen = vec4(weights, triangle % 4096, 1 + triangle / 4096); })"}});
    glUniformMatrix4fv(glGetUniformLocation(program, "view_projection"), 1, GL_FALSE,
                       value_ptr(view_projection(model.camera, size)));
    const gl::Target target(size.x, size.y);
    draw(model);

    std::vector<Hit> hits;
    for (const glm::vec4& seen : target.read()) {
        const auto triangle = static_cast<std::size_t>(seen.w) * 4096 + static_cast<std::size_t>(seen.z) - 4096;
        hits.push_back(seen.w > 0 ? model.hit(triangle, seen.x, seen.y, model.camera.eye) : Hit{});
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
