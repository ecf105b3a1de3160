import { defineConfig } from "vite";

/** The page of `goldmaze web --bot`. It is built apart, so that it adds nothing to what a player downloads. */
export default defineConfig({
  root: "src/web/watch",
  base: "./",
  build: { outDir: "../../../dist/watch", emptyOutDir: true, target: "es2023" },
});
