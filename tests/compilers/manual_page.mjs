// Opens the page of docs/without_cpp.md in Chromium, and holds its ball to the formulas of glTF and PBR Neutral.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { reportOf } from "./chromium.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const block = (language) => read("docs/without_cpp.md").split("```" + language + "\n")[1].split("```")[0];

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a, b) => a.map((x, i) => x - b[i]);
const scaled = (a, k) => a.map((x) => x * k);
const unit = (a) => scaled(a, 1 / Math.hypot(...a));

function lit(n) {
  const base = [0.8, 0.1, 0.1], a2 = 0.3 ** 4, v = unit(minus([0, 0, 5], n)), way = minus([-3, 0, 2], n);
  const color = scaled(base, 0.03);
  for (const [l, light] of [[unit([1, 1, 1]), [3, 3, 3]], [unit(way), scaled([2, 4, 9], 1 / dot(way, way))]]) {
    const h = unit(minus(l, scaled(v, -1))), nl = Math.max(dot(n, l), 0), nv = dot(n, v);
    const fresnel = 0.04 + 0.96 * (1 - dot(v, h)) ** 5, masked = (x) => Math.sqrt(a2 + (1 - a2) * x * x);
    const gloss = a2 / (dot(n, h) ** 2 * (a2 - 1) + 1) ** 2 * 0.5 / (nl * masked(nv) + nv * masked(nl));
    base.forEach((c, i) => color[i] += light[i] * nl * ((1 - fresnel) * c + fresnel * gloss) / Math.PI);
  }
  return color;
}

function shown(color) {
  const least = Math.min(...color), offset = least < 0.08 ? least - 6.25 * least ** 2 : 0.04;
  const peak = Math.max(...color) - offset, held = peak < 0.76 ? peak : 1 - 0.24 ** 2 / (peak - 0.52);
  const kept = 1 / (0.15 * (peak - held) + 1);
  return color.map((c) => (c - offset) * held / peak * kept + held * (1 - kept))
    .map((c) => 255 * (c <= 0.0031308 ? 12.92 * c : 1.055 * c ** (1 / 2.4) - 0.055));
}

const pixels = await reportOf({
  "halfway.glsl": read("examples/shaders/halfway.glsl"),
  "ball.frag": block("glsl"),
  "index.html": block("html").replace("</script>", `
    const pixels = new Uint8Array(4 * 256 * 256);
    gl.readPixels(0, 0, 256, 256, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    report([...pixels]);
    </script>`),
});

let worst = 0;
for (let i = 0; i < 256 * 256; ++i) {
  const x = (i % 256 + 0.5) / 128 - 1, y = (Math.floor(i / 256) + 0.5) / 128 - 1, z = Math.sqrt(1 - x * x - y * y);
  if (z < 0.21) continue;  // the eye cannot see the rim
  const expected = z > 0 ? [...shown(lit([x, y, z])), 255] : [0, 0, 0, 0];
  worst = Math.max(worst, ...expected.map((code, k) => Math.abs(code - pixels[4 * i + k])));
}
console.log(`the manual's page is within ${worst.toFixed(2)} of 255`);
assert.ok(worst < 0.6);
