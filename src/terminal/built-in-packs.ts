import { fileURLToPath } from "node:url";

export function builtInPackFile(id: string): string {
  return fileURLToPath(new URL(`../../packs/${id}.txt`, import.meta.url));
}
