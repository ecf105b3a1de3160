import type { Counter, Display } from "../../core/display.ts";
import { defined } from "../../core/errors.ts";
import type { EventOf, GameEvent } from "../../core/events.ts";
import { type Grid, gridOf } from "../../core/grid.ts";
import { capitalised, counted, listed, withArticle } from "../../core/text.ts";
import { type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { dungeonSentence, goldCounter } from "../dungeon/display.ts";
import { turnLimitRule, verdictOf } from "../words.ts";
import { readCall } from "./calls.ts";
import { awakeDamage, cluesOf, countedBy, mayHide } from "./clues.ts";
import { DEPTHS } from "./depths.ts";
import { isInPlay, type Kind, kindsAt, PIECES, priceOf, shortName } from "./pieces.ts";
import { gemsOn, HEALTH, WRONG_CALL } from "./rules.ts";
import { type DelveSettings, isDeep } from "./settings.ts";
import { type Mix, mixesOf } from "./sums.ts";

export const display: Display<DelveSettings> = {
  pitch: "Read the numbers, catch the monsters asleep. Never guess.",
  rules,
  event: sentence,

  action(action): string {
    const { tile, kind } = defined(readCall(action));
    return `call ${tile} ${kind === "empty" ? kind : withArticle(PIECES[kind].name)}`;
  },

  counters: (view) => [
    ...goldCounter(view),
    ...gemCounter(view),
    ...kindsAt(view.settings).map((kind) => ({
      icon: kind,
      label: `Hidden ${shortName(kind)}`,
      text: String(view.hidden?.[kind]),
    })),
  ],

  monsters: ({ settings, hidden }) =>
    kindsAt(settings).map((kind) => ({
      kind,
      name: shortName(kind),
      damage: PIECES[kind].damage,
      price: priceOf(PIECES[kind]),
      count: hidden?.[kind] ?? 0,
    })),

  lines: (view) => view.tiles.filter(({ facing }) => facing).map((from) => ({ from, tiles: tilesCounted(view, from) })),
  depths: DEPTHS,

  clue(view, tile): { counts: Tile[]; text: string } | undefined {
    if (!tile.number) return undefined;
    const counts = tilesCounted(view, tile).filter((each) => mayHide(each) || awakeDamage(each) > 0);
    const clue = cluesOf(view).find((each) => each.tile.at === tile.at);
    if (!clue) return { counts, text: `${tile.number}, all from what is awake` };
    const awake = tile.number - clue.hidden;
    const unexplained = awake > 0 ? `${tile.number} - ${awake} awake` : tile.number;
    return {
      counts,
      text: `${unexplained} = ${mixesOf(clue)
        .toSorted((a, b) => a.length - b.length)
        .map(sumWords)
        .join(" or ")}`,
    };
  },

  verdict: (solution) => [
    verdictOf(solution, solution.fair ? " with no guess" : ""),
    ...(solution.winnable && solution.fair === false
      ? ["That line knows the secrets: the solver found no win without a guess."]
      : []),
  ],
};

function tilesCounted(view: View, { at }: Tile): Tile[] {
  return countedBy(view, gridOf(view), at).map((next) => tileAt(view, next));
}

function rules(settings: DelveSettings): string[] {
  const kinds = kindsAt(settings);
  const eachKind = (words: (kind: Kind) => string): string => listed(kinds.map(words), "and");
  const prey = kinds.filter((kind) => priceOf(PIECES[kind]) === 0).map((kind) => withArticle(PIECES[kind].name));
  return [
    "Take all the gold, then leave by the exit. Monsters hide in the dark, and every cache has one; the exit and the station never do.",
    ...turnLimitRule(settings),
    `A number is the damage you would take on that tile: ${eachKind((kind) => `${PIECES[kind].damage} from each ${PIECES[kind].name}`)} next to it. Diagonals count, and walls block nothing but you.`,
    "Light spreads from any tile that has nothing hidden next to it.",
    `Sure what a dark tile beside a lit one holds? Call it. A right call catches the monster asleep, and it leaves the numbers. A wrong call costs ${WRONG_CALL}.`,
    isDeep(settings) && `You can call a tile empty too, which lights it. Rightly called, ${listed(prey)} flees.`,
    isInPlay(PIECES.gargoyle, settings) &&
      "A gargoyle's number adds up the monsters in its line, as far as the next wall or gargoyle. You can call any dark tile in that line.",
    `Strike a monster by walking into it, and step in once it is dead. Killing a sleeper takes ${eachKind(priceWords)}.`,
    `You have ${HEALTH} health, and the station refills it just once. Not every fight is worth having.`,
    isInPlay(PIECES.gem, settings) &&
      "Every gem has a monster too. The exit does not need them, and taking them all needs nearly all your health.",
  ].filter((rule) => rule !== false);
}

function sentence(event: GameEvent, grid: Grid): string | undefined {
  switch (event.type) {
    case "call":
      return callSentence(event, grid.name(event.at));
    case "flee":
      return "You chase it away.";
    case "gem":
      return `You take the gem: ${event.taken} of ${event.gems}.`;
    default:
      return dungeonSentence(PIECES, event, grid);
  }
}

function callSentence({ found, damage }: EventOf<"call">, name: string): string {
  if (damage === 0) {
    return found ? `Right! The ${PIECES[found].name} on ${name} is caught asleep.` : `Right! ${name} is empty.`;
  }
  const truth = found ? `${capitalised(withArticle(PIECES[found].name))} wakes on ${name}` : `Nothing is on ${name}`;
  return `Wrong! ${truth}, and you lose ${damage}.`;
}

function gemCounter({ gems = 0, tiles }: View): Counter[] {
  const all = gems + gemsOn(tiles);
  return all > 0 ? [{ icon: "gem", label: "Gems", text: `${gems}/${all}` }] : [];
}

function priceWords(kind: Kind): string {
  return `${counted(PIECES[kind].strikes, "strike")} and ${priceOf(PIECES[kind]) || "no"} health for ${withArticle(PIECES[kind].name)}`;
}

/** "25+10", or "one little monster". */
function sumWords(mix: Mix): string {
  const pieces = mix.map((kind) => PIECES[kind]).sort((a, b) => b.damage - a.damage);
  return pieces.length > 1 ? pieces.map(({ damage }) => damage).join("+") : `one ${pieces[0]?.name}`;
}
