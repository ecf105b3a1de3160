// A replay in a page is only its level and its actions. The script from src/web/replay plays them on the game's board.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { modeNamed } from "../../modes/index.ts";
import type { Remark } from "./class-marks.ts";
import { type Html, html } from "./markup.ts";

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

type Replay = NonNullable<Remark["replay"]>;

/** The replays of one page. A class meets the same boards, so each is written once. */
export class Replays {
  readonly #idsOfLevels = new Map<string, string>();

  get hasAny(): boolean {
    return this.#idsOfLevels.size > 0;
  }

  write({ level: { mode, settings, seed, rows, lists }, actions }: Replay): Html {
    const level = JSON.stringify({ mode: mode.name, settings, seed, rows, lists });
    const known = this.#idsOfLevels.get(level);
    const id = known ?? `level-${this.#idsOfLevels.size}`;
    this.#idsOfLevels.set(level, id);
    return html`<details class="drawer"><summary>Replay</summary>${!known && html`<span id="${id}" data-packed="${pack(level)}"></span>`}
<div data-level="${id}" data-actions="${pack(JSON.stringify(actions))}">To watch this, save the page and open it in a browser that runs scripts.</div></details>`;
  }
}

export function unpackReplay(packedLevel: string, packedActions: string): Replay {
  const level = JSON.parse(unpack(packedLevel));
  return { level: { ...level, mode: modeNamed(level.mode) }, actions: JSON.parse(unpack(packedActions)) };
}

/** A bot that walks in circles for ten thousand turns packs into a line or two. */
function pack(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text)), true));
}

function unpack(packed: string): string {
  return strFromU8(inflateSync(strToU8(atob(packed), true)));
}
