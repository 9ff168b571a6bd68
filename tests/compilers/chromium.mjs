import { execFile } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

// Serves `files`, a text for each name, and opens index.html. Its script answers with `report(value)`.
export async function reportOf(files) {
  const report = "<script>const report = (value) => document.title = encodeURIComponent(JSON.stringify(value))</script>";
  await using server = createServer(({ url }, response) => {
    if (url === "/") response.setHeader("Content-Type", "text/html");
    response.end(url === "/" ? files["index.html"].replace("<script", report + "<script") : files[url.slice(1)]);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  using profile = mkdtempDisposableSync(join(tmpdir(), "halfway-"));

  const { stdout } = await promisify(execFile)("chromium", [
    "--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", `--user-data-dir=${profile.path}`, "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-proxy-server",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), "--virtual-time-budget=5000", "--dump-dom",
    `http://127.0.0.1:${server.address().port}/`,
  ], { maxBuffer: Infinity, timeout: 600_000 });
  const title = stdout.match(/<title>(.*)<\/title>/);
  if (!title) throw new Error("the page's script did not reach its report");
  return JSON.parse(decodeURIComponent(title[1]));
}
