// Usage: node webgl.mjs FILE...
// Links each fragment shader in WebGL 2, which Chromium compiles with ANGLE. A .vert file of the same name is its
// vertex shader. Prints a line for each that is refused, and fails if there is one.
import { existsSync, readFileSync } from "node:fs";
import { reportOf } from "./chromium.mjs";

const programs = process.argv.slice(2).map((path) => {
  const partner = path.replace(/\.frag$/, ".vert");
  const vertex = existsSync(partner) ? readFileSync(partner, "utf8") : "#version 300 es\nvoid main() {}";
  return { path, vertex, fragment: readFileSync(path, "utf8") };
});

// Runs in the page.
function complaints(programs) {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return ["Chromium has no WebGL 2"];
  return programs.flatMap(({ path, vertex, fragment }) => {
    const program = gl.createProgram();
    let log = "";
    for (const [stage, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
      const shader = gl.createShader(stage);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      log += gl.getShaderInfoLog(shader);
    }
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) return [];
    return [`${path}, WebGL 2: refused\n${log}${gl.getProgramInfoLog(program)}`];
  });
}

const said = await reportOf({
  "index.html": '<!doctype html><script src="link.js"></script>',
  "link.js": `report((${complaints})(${JSON.stringify(programs)}));`,
});
console.log([...said, `WebGL 2: ${programs.length} shaders, ${said.length} complaints`].join("\n"));
process.exitCode = said.length === 0 ? 0 : 1;
