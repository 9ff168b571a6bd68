// Gouraud shading: each vertex is lit, and the colours are interpolated.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
out vec3 color;

void main() {
    color = lit_color(position, normal);
    gl_Position = view_projection * vec4(position, 1.0);
}
