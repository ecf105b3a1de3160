// What Vite must be taught to build src/web/programs.

import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { withoutSolvers } from "./without-solvers.js";

const BUNDLED = "?bundled";
const PYTHON_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const pathOf = (name) => fileURLToPath(import.meta.resolve(`pyodide/${name}`));
const sizeOf = (name) => statSync(pathOf(name)).size;

/** A program's worker can fetch nothing, so importing "./worker.ts?bundled" gives all its code as one text. */
export const pagePrograms = {
  name: "page-programs",
  enforce: "pre",
  config: () => ({ define: { PYTHON_BYTES: PYTHON_FILES.map(sizeOf).reduce((sum, size) => sum + size) } }),
  // The dev server would add its own imports to Python's modules.
  configureServer({ middlewares }) {
    middlewares.use(({ url }, response, next) => {
      const name = PYTHON_FILES.find((each) => url.endsWith(`/pyodide/${each}`));
      return name ? response.end(readFileSync(pathOf(name))) : next();
    });
  },
  async load(id) {
    if (!id.endsWith(BUNDLED)) return null;
    const input = id.slice(0, -BUNDLED.length);
    const { output } = await build({
      configFile: false,
      logLevel: "warn",
      plugins: [withoutSolvers],
      build: {
        write: false,
        target: "es2023",
        modulePreload: false,
        license: { fileName: "licences.md" },
        rolldownOptions: { input, output: { format: "iife" }, transform: { define: { "import.meta": "{}" } } },
      },
    });
    const [{ code, moduleIds }, licences] = output;
    for (const file of moduleIds.filter((each) => !each.startsWith("\0"))) this.addWatchFile(file.replace(/\?.*/, ""));
    if (this.environment.mode === "build") {
      const name = basename(input, ".ts");
      const pyodide = name === "python" && readFileSync(new URL("pyodide-licences.txt", import.meta.url));
      this.emitFile({ type: "asset", fileName: `licences/${name}.txt`, source: pyodide || licences.source });
    }
    return `export default ${JSON.stringify(code)};`;
  },
};
