import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { diceFor } from "../core/dice.ts";
import { InputError } from "../core/errors.ts";
import { rowsIn } from "./levels.ts";
import { checkSize, linesOf } from "./lines.ts";

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** Deflate packs about 1,000 to 1 at best, so a piece this small cannot unpack far past the limit. */
const PIECE = 512;

/** The fragment, from `#` on, that carries a game file. Put it after the address of any Goldmaze page. */
export function toLink(file: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(file), { level: 9 }), true));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#game=${packed}.${checkOf(packed)}`;
}

export function isLink(text: string): boolean {
  return /^(?:[a-z]+:\/\/[^\s#]*)?#game=/i.test(text.trim());
}

/** The game file in what a person gave: the file itself, or a link, alone or in a message. */
export function fileIn(text: string): string {
  if (isLink(text)) return fromLink(text);
  const isShared = /#game=|^Goldmaze\b/m.test(text);
  if (!isShared || rowsIn(linesOf(text.replace(/^.*#game=.*$/gm, "")))?.length !== 0) return text;
  if (text.includes("#game=")) return fromLink(text);
  throw new InputError("This is a shared result, which holds no board. Ask for the game's link.");
}

/** The game file in a link. */
export function fromLink(link: string): string {
  const [, packed = "", check] = /#game=([\w-]+)\.([a-z\d]+)/.exec(link) ?? [];
  const damaged = new InputError("This link is damaged or cut short. Ask for it again, and copy the whole of it.");
  if (check !== checkOf(packed)) throw damaged;

  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    size += piece.length;
    checkSize(size, "unpacked link");
    pieces.push(piece.slice());
  });
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let at = 0; at < bytes.length; at += PIECE)
      inflate.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  } catch (error) {
    throw error instanceof InputError ? error : damaged;
  }
  return strFromU8(Uint8Array.from(pieces.flatMap((piece) => [...piece])));
}

/** Deflate has no checksum, and one changed letter could otherwise give another board. */
function checkOf(packed: string): string {
  const [hash = 0] = diceFor("link", packed);
  return (hash >>> 0).toString(36);
}
