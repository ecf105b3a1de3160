// A failed game in the report: its positions as the terminal draws them, and a slider to go through them.

import { actionWords } from "../../core/actions.ts";
import { sentences } from "../../core/display.ts";
import type { Level } from "../../core/mode.ts";
import type { Action, State } from "../../core/state.ts";
import { step } from "../../core/step.ts";
import { capitalised } from "../../core/text.ts";
import { viewOf } from "../../core/view.ts";
import { glyphOf } from "../../terminal/glyphs.ts";
import { statusItems } from "../../terminal/status.ts";
import { plainText } from "../../terminal/text.ts";
import { Html, html } from "../marks/markup.ts";

/** The end of a game is what tells why it failed, and the report must stay small enough to mail. */
const MOST_ACTIONS = 200;

/** Tiles are each their text and their styles, and only those that changed are given. */
type Frame = [caption: string, status: string, tiles: Record<number, string>];

export function replayOf(level: Level, actions: readonly Action[]): Html {
  const { mode } = level;
  const first = Math.max(0, actions.length - MOST_ACTIONS);
  const frames: Frame[] = [];
  let state = mode.start(level);
  let before: State | undefined;
  let caption = "The start.";
  for (const [index, action] of [...actions, undefined].entries()) {
    if (index >= first) {
      frames.push(frameOf(state, before, caption));
      before = state;
    }
    if (action === undefined) break;
    const { state: next, events } = step(state, action);
    const told = events.length > 0 ? sentences(mode.display, events, state.board.grid) : ["Nothing happens."];
    caption = [`${index + 1}. ${capitalised(actionWords(mode, action))}.`, ...told].join(" ");
    state = next;
  }
  const json = new Html(JSON.stringify(frames).replaceAll("<", "\\u003c"));
  return html`<div class="replay" style="--width:${state.board.grid.width}"><script type="application/json">${json}</script></div>`;
}

function frameOf(state: State, before: State | undefined, caption: string): Frame {
  const view = viewOf(state);
  const changed = view.tiles.filter(
    (tile) => tile !== before?.tiles[tile.at] || [before.hero, state.hero].includes(tile.at),
  );
  const drawn = changed.map((tile) => {
    const glyph = glyphOf(view, tile);
    const [, ...styles] = glyph[0] ?? [];
    return [tile.at, [plainText(glyph), ...styles, ...(tile.dark ? ["dark"] : [])].join(" ")];
  });
  return [caption, statusItems(view).map(plainText).join("\n"), Object.fromEntries(drawn)];
}

export const REPLAY_HEAD = html`<style>
.replay { display: flex; flex-wrap: wrap; gap: 1rem 1.5rem; margin: 0.5rem 0; padding: 1rem; border-radius: 0.5rem; color: var(--bone); background: var(--night); }
.board { flex: 0 1 calc(var(--width) * 2.25rem); max-width: min(100%, 32rem); container-type: inline-size; }
.board div { display: grid; grid-template-columns: repeat(var(--width), minmax(0, 1fr)); gap: 1px; font: calc(46cqw / var(--width)) / 1 var(--mono); }
.board i { display: grid; place-content: center; aspect-ratio: 1; border-radius: 2px; font-style: normal; white-space: nowrap; background: #3d2f36; }
.board .bold { font-weight: 700; }
.board .gray, .board .blue { color: #8f8fb0; }
.board .dark { background: #0e0b16; }
.board .bgGray { color: transparent; background: #575378; }
.board .whiteBright { color: white; background: #2f62b8; }
.board [class*="red"] { color: #ff7a76; }
.board [class*="green"] { color: #a4e67c; }
.board [class*="yellow"] { color: var(--gold); }
.board [class*="magenta"] { color: #f0a0f0; }
.board [class*="cyan"] { color: #7aeaf7; }
.controls { flex: 1 1 14rem; }
.controls p { margin-top: 0.75rem; white-space: pre-wrap; }
.controls p:first-of-type { color: var(--gold); font: 0.8125rem / 1.5 var(--mono); }
.controls label { display: block; color: var(--steel); font-size: 0.8125rem; }
.controls input { width: 100%; accent-color: var(--gold); }
</style>
<script>
addEventListener("toggle", ({ target }) => {
  const replay = target.querySelector(".replay");
  if (!replay || replay.querySelector(".board")) return;
  const frames = JSON.parse(replay.textContent);
  replay.innerHTML = '<div class="board"><div></div></div><div class="controls">' +
    '<label>Drag, or use the arrow keys<input type="range"></label><p></p><p aria-live="polite"></p></div>';
  const [board, slider, status, caption] = replay.querySelectorAll(".board div, input, p");
  slider.max = frames.length - 1;
  slider.oninput = () => {
    const past = frames.slice(0, slider.valueAsNumber + 1);
    const tiles = Object.assign([], ...past.map((frame) => frame[2]));
    board.replaceChildren(...tiles.map((tile) => {
      const [textContent, ...styles] = tile.split(" ");
      return Object.assign(document.createElement("i"), { textContent, className: styles.join(" ") });
    }));
    [caption.textContent, status.textContent] = past.at(-1);
  };
  slider.value = slider.max;
  slider.oninput();
}, true);
</script>`;
