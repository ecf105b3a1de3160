import { resolve } from "node:path";
import { defineConfig } from "vite";

const withoutSolvers = {
  name: "without-solvers",
  enforce: "pre",
  resolveId: (name) => (name.endsWith("/modes/experts.ts") ? resolve("src/host/library/no-experts.ts") : null),
  generateBundle() {
    // The package's own package.json is hidden with the rest.
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "module" }\n' });
  },
};

/** All of Goldmaze's JavaScript that a program which is being marked can read. */
export default defineConfig({
  plugins: [withoutSolvers],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist/host/bundle",
    target: "node20",
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: {
        bot: "src/host/hosts/bot.ts",
        homework: "src/host/hosts/homework.ts",
        "import-hooks": "src/host/programs/import-hooks.ts",
        goldmaze: "src/host/library/without-solvers.ts",
      },
      output: { chunkFileNames: "shared-[hash].js" },
    },
  },
});
