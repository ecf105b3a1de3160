import { nameOf } from "../submissions/paths.ts";
import type { Upload } from "../submissions/submission.ts";

export type Language = "javascript" | "python" | "java";

const EXTENSIONS: Readonly<Record<Language, RegExp>> = {
  javascript: /\.([mc]?js|m?ts)$/i,
  python: /\.py$/i,
  java: /\.java$/i,
};

/** How a script names its interpreter, and how a compiled program starts on Linux, macOS and Windows. */
const RUNNABLE_STARTS = ["#!", "\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "MZ"];

export function languageOf(path: string): Language | undefined {
  return (Object.keys(EXTENSIONS) as Language[]).find((language) => EXTENSIONS[language].test(nameOf(path)));
}

/** A bot in these languages is a function, which a host of ours calls. Any other speaks the protocol itself. */
export function isHosted(path: string): boolean {
  const language = languageOf(path);
  return language === "python" || language === "javascript";
}

export async function isProgram(file: Upload): Promise<boolean> {
  if (languageOf(file.path)) return true;
  const start = String.fromCharCode(...(await file.read()).subarray(0, 4));
  return RUNNABLE_STARTS.some((known) => start.startsWith(known));
}
