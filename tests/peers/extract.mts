// Usage: node extract.mts FOLDER
// Installs the locked packages in FOLDER, and writes their shaders there. khronos.glsl is written last.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const folder: string = resolve(process.argv[2]);

function install(): boolean {
  mkdirSync(folder, { recursive: true });
  for (const name of ["package.json", "package-lock.json"]) {
    copyFileSync(join(import.meta.dirname, name), join(folder, name));
  }
  console.error(`installing with npm, in ${folder}: @khronosgroup/gltf-viewer three`);
  const flags: string[] = ["ci", "--ignore-scripts", "--no-audit", "--no-fund"];
  return spawnSync("npm", flags, { cwd: folder, stdio: "inherit" }).status === 0;
}

async function threeChunk(name: string): Promise<string> {
  const path: string = join(folder, `node_modules/three/src/renderers/shaders/ShaderChunk/${name}.glsl.js`);
  // What a chunk includes serves only features that are off.
  return (await import(pathToFileURL(path).href)).default.replace(/#include <.+>/g, "");
}

// Each is 64 by 64 RGBA floats, as text.
async function writeRectangleTables(): Promise<void> {
  const path: string = join(folder, "node_modules/three/examples/jsm/lights/RectAreaLightTexturesLib.js");
  const tables = (await import(pathToFileURL(path).href)).RectAreaLightTexturesLib.init();
  writeFileSync(join(folder, "ltc_1.glsl"), tables.LTC_FLOAT_1.image.data.join(" "));
  writeFileSync(join(folder, "ltc_2.glsl"), tables.LTC_FLOAT_2.image.data.join(" "));
}

// The bundle exports no GLSL. It holds each file in a string constant, which it registers under the file's name.
function khronosFile(bundle: string, name: string): string {
  const constant = bundle.match(new RegExp(`shaderSources\\.set\\("${RegExp.escape(name)}", (\\w+)\\)`))?.[1];
  const literal = constant && bundle.match(new RegExp(`^var ${constant} = (".*");`, "m"))?.[1];
  if (!literal) throw new Error(`Khronos's bundle has no ${name}`);
  const text: string = JSON.parse(literal);
  return text.replace(/#include <(.+)>/g, (_: string, included: string): string => khronosFile(bundle, included));
}

// The viewer numbers its modes itself, and GLSL ES refuses to compare names that are undefined.
function withModes(shader: string): string {
  const modes: string[] = [...new Set(shader.match(/\b(DEBUG|ALPHAMODE)_\w+/g))];
  const numbers: string = modes.map((mode: string, i: number): string => `#define ${mode} ${i}\n`).join("");
  return `${numbers}#define DEBUG DEBUG_NONE\n#define ALPHAMODE ALPHAMODE_OPAQUE\n${shader}\n`;
}

rmSync(join(folder, "khronos.glsl"), { force: true });
if (install()) {
  for (const name of ["tonemapping_pars_fragment", "fog_pars_fragment", "fog_fragment", "common", "lights_pars_begin", "lights_physical_pars_fragment"]) {
    writeFileSync(join(folder, `${name}.glsl`), await threeChunk(name));
  }
  await writeRectangleTables();
  const bundle: string = readFileSync(
    join(folder, "node_modules/@khronosgroup/gltf-viewer/dist/gltf-viewer.module.js"),
    "utf8",
  );
  writeFileSync(join(folder, "khronos.glsl"), withModes(khronosFile(bundle, "pbr.frag")));
} else {
  // A build without a network goes on, and tries again the next time.
  console.error("npm failed, so the comparisons with other renderers will be skipped");
}
