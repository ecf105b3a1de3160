import { readdirSync } from "node:fs";

/** What systems, editors and languages leave lying about. */
const IGNORED = /^(\.|~\$)|~$|\.(pyc|class)$|^(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$/i;

/** What a folder holds, `2` before `10`, less what is ignored. */
export function namesIn(folder: string): string[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const stem = (name: string): string => name.replace(/\.\w+$/, "");
  const names = readdirSync(folder).filter((name) => !IGNORED.test(name));
  return names.sort().sort((one, other) => compare(stem(one), stem(other)));
}
