import type { Display } from "../../core/display.ts";
import { defined } from "../../core/errors.ts";
import type { EventOf } from "../../core/events.ts";
import { gridOf } from "../../core/grid.ts";
import { capitalised, withArticle } from "../../core/text.ts";
import { type Tile, tileAt } from "../../core/tile.ts";
import { dungeonSentence, goldCounter } from "../dungeon/display.ts";
import { verdictOf } from "../words.ts";
import { readCall } from "./calls.ts";
import { KINDS, PIECES, shortName } from "./pieces.ts";
import { HEALTH, WRONG_CALL } from "./rules.ts";
import type { DelveSettings } from "./settings.ts";
import { awakeDamage, mayHide } from "./solver/ground.ts";

export const display: Display<DelveSettings> = {
  pitch: "Read the numbers, catch the monsters asleep. Never guess.",
  rules: () => [
    "Take all the gold, then leave by the exit. Monsters hide in the dark, and every cache has one.",
    `A number is the damage you would take on that tile: ${PIECES.little.damage} from each little monster next to it, ${PIECES.bad.damage} from each really bad one. Diagonals count, and walls block nothing but you.`,
    "Light spreads from any tile that has nothing hidden next to it.",
    `Sure what a dark tile holds? Call it. A right call catches the monster asleep, and it leaves the numbers. A wrong call costs ${WRONG_CALL}.`,
    "Strike a monster by walking into it. One strike kills a little one; a really bad one takes two, and hits back once.",
    `You have ${HEALTH} health, and the station refills it just once. Not every fight is worth having.`,
  ],
  event: (event, grid) =>
    event.type === "call" ? callSentence(event, grid.name(event.at)) : dungeonSentence(PIECES, event, grid),

  action(action): string {
    const { tile, kind } = defined(readCall(action));
    return `call ${tile} ${withArticle(PIECES[kind].name)}`;
  },

  counters: (view) => [
    ...goldCounter(view),
    ...KINDS.map((kind) => ({ icon: kind, label: `Hidden ${shortName(kind)}`, text: String(view.hidden?.[kind]) })),
  ],

  clue(view, { at, number }): { counts: Tile[]; text: string } | undefined {
    const neighbours = gridOf(view).neighbours(at);
    const counts = neighbours
      .map((next) => tileAt(view, next))
      .filter((tile) => mayHide(tile) || awakeDamage(tile) > 0);
    return number ? { counts, text: `${number} = ${sums(number, counts.length).join(" or ")}` } : undefined;
  },

  verdict: (solution) => [
    verdictOf(solution, solution.fair ? " with no guess" : ""),
    ...(solution.winnable && solution.fair === false
      ? ["That line knows the secrets: the solver found no win without a guess."]
      : []),
  ],
};

function callSentence({ called, found, damage }: EventOf<"call">, name: string): string {
  if (found === called) return `Right! The ${PIECES[called].name} on ${name} is caught asleep.`;
  const truth = found ? `${capitalised(withArticle(PIECES[found].name))} wakes on ${name}` : `Nothing is on ${name}`;
  return `Wrong! ${truth}, and you lose ${damage}.`;
}

function sums(number: number, room: number): string[] {
  const { little, bad } = PIECES;
  const sums: string[] = [];
  for (let bads = Math.floor(number / bad.damage); bads >= 0; bads--) {
    const littles = (number - bads * bad.damage) / little.damage;
    if (!Number.isInteger(littles) || bads + littles > room) continue;
    const sum = [...Array(bads).fill(bad.damage), ...Array(littles).fill(little.damage)].join("+");
    sums.push(bads + littles > 1 ? sum : `one ${(bads ? bad : little).name}`);
  }
  return sums;
}
