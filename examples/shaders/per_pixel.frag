in vec3 surface_position;
in vec3 surface_normal;
out vec4 linear_color;

void main() {
    linear_color = vec4(lit_color(surface_position, surface_normal), 1.0);
}
