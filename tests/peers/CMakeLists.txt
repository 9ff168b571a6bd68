# halfway against other renderers' shaders.
