import { resolve } from "node:path";
import { defineConfig } from "vite";

/** The two files that are let by only find the way to a tile, for a tap on the board. */
const SOLVING = /src\/modes\/(experts|\w+\/(deal|expert|hint|search|solve)(?!r\/(ground|walks)\.ts))/;

/** The files of src/host/library that are bundled in place of others. */
const STAND_INS = [
  [/\/modes\/experts\.ts$/, "no-experts.ts"],
  [/\/(create-maze|make-move)\.ts$/, "no-answers.ts"],
];

const withoutSolvers = {
  name: "without-solvers",
  enforce: "pre",
  resolveId(name) {
    const [, standIn] = STAND_INS.find(([hidden]) => hidden.test(name)) ?? [];
    return standIn && resolve("src/host/library", standIn);
  },
  generateBundle(_, files) {
    const sources = Object.values(files).flatMap((file) => file.moduleIds ?? []);
    const leak = sources.find((path) => SOLVING.test(path));
    if (leak) this.error(`${leak} would give a solver to programs that are being marked.`);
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
