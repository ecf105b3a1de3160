// The students' pages, as a folder or a zip. Each ends in a seal, by which a later run knows that it may be replaced.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync, Zip, ZipDeflate } from "fflate";
import { filesIn } from "./places.ts";
import { writeWhole } from "./write.ts";

interface Page {
  readonly path: string;
  readonly text: string;
}

/** Nothing larger is unpacked to see whether it is a page. */
const LARGEST_PAGE = 2 ** 26;

/** A page that the teacher has edited or renamed no longer fits its seal, and so is theirs. */
function seal({ path, text }: Page): string {
  const hash = createHash("sha256").update(path.normalize()).update(text).digest("hex");
  return `${text}<!-- Goldmaze ${hash} -->\n`;
}

function isSealed(path: string, file: Uint8Array): boolean {
  const whole = Buffer.from(file).toString();
  return whole === seal({ path, text: whole.slice(0, whole.lastIndexOf("<!--")) });
}

/** One page at a time, so that a large class is never all in memory. */
export function* zipPages(pages: Iterable<Page>): Generator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const page of pages) {
    const entry = new ZipDeflate(page.path);
    zip.add(entry);
    entry.push(Buffer.from(seal(page)), true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}

export function isZipOfPages(file: Uint8Array): boolean {
  try {
    let count = 0;
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      count++;
      return name.endsWith(".html") && originalSize <= LARGEST_PAGE;
    };
    const pages = Object.entries(unzipSync(file, { filter }));
    return pages.length === count && pages.every(([path, page]) => isSealed(path, page));
  } catch {
    return false;
  }
}

/** The pages that earlier runs left in a folder. */
export function pagesIn(folder: string): string[] {
  const isPage = (path: string): boolean => path.endsWith(".html") && isSealed(path, readFileSync(join(folder, path)));
  return filesIn(folder, 1)
    .filter(isPage)
    .map((path) => join(folder, path));
}

/** Removes the pages of earlier runs, and gives the paths of those that a file of the teacher's kept out. */
export async function writePages(folder: string, pages: Iterable<Page>): Promise<string[]> {
  const stale = new Set(pagesIn(folder));
  const keptOut: string[] = [];
  function* files(): Generator<[string, string]> {
    for (const page of pages) {
      const file = join(folder, page.path);
      if (stale.delete(file) || !existsSync(file)) yield [file, seal(page)];
      else keptOut.push(file);
    }
  }
  await writeWhole(files());
  for (const file of stale) {
    rmSync(file);
    if (dirname(file) !== join(folder, ".") && readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
  }
  return keptOut;
}
