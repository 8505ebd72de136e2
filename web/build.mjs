// Bundles the page: node build.mjs [OUTDIR]
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: [
    { in: "src/index.html", out: "index" },
    { in: "src/icon.svg", out: "icon" },
    { in: "src/main.tsx", out: "app" },
    { in: "src/app.css", out: "app" },
    { in: "src/sheet.css", out: "sheet" },
  ],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: resolve(process.argv[2] ?? "dist"),
  jsx: "automatic",
  jsxImportSource: "preact",
  bundle: true,
  minify: true,
  target: ["chrome123", "firefox120", "safari17.5"],
  logLevel: "warning",
});
