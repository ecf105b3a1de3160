import type { Assets } from "../grading/marks/page.ts";

export function reportAssets(): Assets {
  return { head: "" };
}
