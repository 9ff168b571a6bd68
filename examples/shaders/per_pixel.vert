// Per-pixel shading: positions and normals are interpolated, and each pixel is lit.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
out vec3 surface_position;
out vec3 surface_normal;

void main() {
    surface_position = position;
    surface_normal = normal;
    gl_Position = view_projection * vec4(position, 1.0);
}
