// Flat shading: one colour for each triangle, lit at its last vertex with the face's normal.
layout(location = 0) in vec3 position;
layout(location = 2) in vec3 face_normal;
flat out vec3 color;

void main() {
    color = lit_color(position, face_normal);
    gl_Position = view_projection * vec4(position, 1.0);
}
