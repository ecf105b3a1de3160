import type { Display } from "../../core/display.ts";
import { defined } from "../../core/errors.ts";
import type { EventOf } from "../../core/events.ts";
import { gridOf } from "../../core/grid.ts";
import { capitalised, listed, withArticle } from "../../core/text.ts";
import { type Tile, tileAt } from "../../core/tile.ts";
import { dungeonSentence, goldCounter } from "../dungeon/display.ts";
import { verdictOf } from "../words.ts";
import { readCall } from "./calls.ts";
import { awakeDamage, countedBy, mayHide } from "./clues.ts";
import { KINDS, type Kind, PIECES, priceOf, shortName } from "./pieces.ts";
import { HEALTH, WRONG_CALL } from "./rules.ts";
import type { DelveSettings } from "./settings.ts";
import { type Mix, mixesMaking } from "./sums.ts";

export const display: Display<DelveSettings> = {
  pitch: "Read the numbers, catch the monsters asleep. Never guess.",
  rules: () => [
    "Take all the gold, then leave by the exit. Monsters hide in the dark, and every cache has one.",
    `A number is the damage you would take on that tile: ${eachKind((kind) => `${PIECES[kind].damage} from each ${PIECES[kind].name}`)} next to it. Diagonals count, and walls block nothing but you.`,
    "Light spreads from any tile that has nothing hidden next to it.",
    `Sure what a dark tile holds? Call it. A right call catches the monster asleep, and it leaves the numbers. A wrong call costs ${WRONG_CALL}.`,
    `Strike a monster by walking into it. Killing a sleeper costs ${eachKind(priceWords)}.`,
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
    if (!number) return undefined;
    const counts = countedBy(gridOf(view), at)
      .map((next) => tileAt(view, next))
      .filter((tile) => mayHide(tile) || awakeDamage(tile) > 0);
    const sums = mixesMaking(number, KINDS, 0, counts.length).map(sumWords).reverse();
    return { counts, text: `${number} = ${sums.join(" or ")}` };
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

function eachKind(words: (kind: Kind) => string): string {
  return listed(KINDS.map(words), "and");
}

function priceWords(kind: Kind): string {
  return `${priceOf(PIECES[kind]) || "nothing"} for ${withArticle(PIECES[kind].name)}`;
}

/** "25+10", or "one little monster". */
function sumWords(mix: Mix): string {
  const pieces = mix.toReversed().map((kind) => PIECES[kind]);
  return pieces.length > 1 ? pieces.map(({ damage }) => damage).join("+") : `one ${pieces[0]?.name}`;
}
