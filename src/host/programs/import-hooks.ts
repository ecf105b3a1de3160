// What Node's module loader is taught for a student's files: TypeScript, and "goldmaze" wherever it is installed.

import { readFileSync } from "node:fs";
import type { LoadHook, ResolveHook } from "node:module";

const LIBRARY = new URL("../../index.js", import.meta.url).href;
const TYPESCRIPT = /\.m?ts$/i;

export const resolve: ResolveHook = async (name, context, next) => {
  if (name === "goldmaze") return next(LIBRARY, context);
  try {
    return await next(name, context);
  } catch (error) {
    if (!TYPESCRIPT.test(context.parentURL ?? "") || !name.startsWith(".")) throw error;
    // TypeScript lets "./helper" and "./helper.js" stand for helper.ts.
    return next(name.replace(/(\.[jt]s)?$/, ".ts"), context);
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const { transform } = await import("sucrase");
  try {
    const { code } = transform(readFileSync(new URL(url), "utf8"), {
      transforms: ["typescript"],
      disableESTransforms: true,
    });
    return { format: "module", source: code, shortCircuit: true };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const [, cause, line] = /^(.*) \((\d+):\d+\)$/s.exec(error.message) ?? [];
    throw Object.assign(new SyntaxError(cause ?? error.message), { stack: `${url}:${line}` });
  }
};
