import { createRequire } from "node:module";
import type * as Swc from "@swc/wasm-typescript";

/** It takes a tenth of a second to load, so it is left out of the bundle, and loaded only for TypeScript. */
export const TYPESCRIPT_PACKAGE = "@swc/wasm-typescript";

/** The JavaScript of a TypeScript module, with a map that lets a trace give the lines as they were written. */
export function compileTypeScript(source: string, url: string): string {
  const { transformSync }: typeof Swc = createRequire(import.meta.url)(TYPESCRIPT_PACKAGE);
  try {
    const transform = { verbatimModuleSyntax: false };
    const { code, map = "" } = transformSync(source, { mode: "transform", filename: url, sourceMap: true, transform });
    return `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString("base64")}`;
  } catch (error) {
    const { message, startLine } = Object(error);
    throw startLine ? Object.assign(new SyntaxError(message), { stack: `${url}:${startLine}` }) : error;
  }
}
