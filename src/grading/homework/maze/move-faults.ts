// What can be wrong with one move.

import { type Fault, spelt } from "../check.ts";
import { indexed, tilesOf } from "./mazes.ts";
import { hasEnded, hasFought, isBeside, isDefeat, isWonByFighting, type Move } from "./move.ts";

export function wrongResults({ call, grid, after, player, others }: Move): Fault {
  const due = "the maze, the player as [health, damage], and whether the game is over, in any order";
  if (call.error) return { problem: call.error, due };
  if ((call.result ?? null) === null) {
    return {
      problem: "Nothing is returned. Every way through the function must end by returning all three results.",
      due,
    };
  }
  if (tilesOf(call.result, grid.width))
    return { problem: "Only the maze is returned. Return all three together.", due };
  const missing = [
    !after && "a maze of the same size",
    !player && "the player, as a pair of numbers",
    others.size === 0 && "the game-over flag",
  ].find(Boolean);
  return !!missing && { problem: `The results lack ${missing}. Return all three together.`, due };
}

const ONE_STEP = "a step of at most one row and one column, on the board";
const EDGES = "Check the new row and column before you use them: -1 is off the board too.";

function went({ grid, from, to }: Move): string {
  return `"P" went from ${indexed(from, grid.width)} to ${indexed(to, grid.width)}.`;
}

/** A step that is too long even if the maze wrapped round. */
export function wrongJump(move: Move): Fault {
  const { grid, from, to } = move;
  const gaps = [grid.x(to) - grid.x(from), grid.y(to) - grid.y(from)].map(Math.abs);
  if (gaps.every((gap) => gap <= 1 || gap === grid.width - 1)) return undefined;
  return {
    problem: `${went(move)} Add -1, 0 or 1 to the row and to the column, and do not mix the two up.`,
    due: ONE_STEP,
  };
}

export function wrongStep(move: Move): Fault {
  const { grid, from, to, outcome } = move;
  if (to !== from) {
    if (grid.neighbours(from).includes(to)) return undefined;
    return { problem: `${went(move)} Did it leave by one edge and come in by another? ${EDGES}`, due: ONE_STEP };
  }
  // A finished maze hides where P went, but what ended the game must have been in reach.
  const target = outcome === "won" ? "E" : "M";
  if (!hasEnded(move) || isBeside(move, target) || isWonByFighting(move)) return undefined;
  const problem = `The game was ${outcome}, but no "${target}" was next to "P". Look only at the tile that "P" steps to. ${EDGES}`;
  return { problem, due: ONE_STEP };
}

export function wrongTrail(move: Move): Fault {
  const { call, grid, before, after = [], from, to } = move;
  if (hasEnded(move)) return undefined;
  const right = before.with(from, "0").with(to, "P");
  const at = right.findIndex((tile, place) => tile !== after[place]);
  if (at < 0) return undefined;

  const advice = !after.includes("P")
    ? 'The player has vanished. Write "0" on the old tile first and "P" on the new one second, since they may be the same.'
    : at === from
      ? 'Put the digit "0", in quotes, on the tile that the player leaves.'
      : "Change only the tile that the player leaves and the one that it moves to, even after a fight.";
  const problem = `${indexed(at, grid.width)} holds ${spelt(after[at], call)}. ${advice}`;
  return { problem, due: `the maze ${spelt(grid.rows(right), call)}` };
}

export const LOOK_FIRST =
  'Look at the target tile before you write "P" on it, and if it is "E", set every tile of the maze that you return to "W".';

export function wrongWin(move: Move): Fault {
  if (isWonByFighting(move)) {
    return { problem: 'A fight won the whole game. Only reaching "E" does that.', due: '"P" where the monster was' };
  }
  if (move.outcome !== "won") return undefined;
  if (move.after?.includes("W")) return unfilled(move, "W", "The player reached the exit");
  return {
    problem: `The player reached the exit, but no tile became "W". ${LOOK_FIRST}`,
    due: 'a maze that is all "W"',
  };
}

export function wrongLoss(move: Move): Fault {
  const event =
    move.player?.[0] === 0 ? "Health fell to 0, which loses just as less than 0 does" : "The player lost a fight";
  return move.outcome === "lost" && unfilled(move, "L", event);
}

function unfilled({ after = [] }: Move, symbol: string, event: string): Fault {
  const problem = `${event}, but not every tile became "${symbol}". Set each one, in every row and every column.`;
  return after.some((tile) => tile !== symbol) && { problem, due: `a maze that is all "${symbol}"` };
}

export function wrongGuess(move: Move): Fault {
  const problem =
    "The player met a monster, but no guess was read. Ask with input() or prompt() before the first blow.";
  return (
    (isDefeat(move) || hasFought(move)) &&
    !move.hasAsked && { problem, due: "a question, and a wait for its answer", isAboutDisplay: true }
  );
}

export function wrongHealth(move: Move): Fault {
  const { player, playerBefore, outcome } = move;
  if (!player) return undefined;
  const [health, damage] = player;
  const [healthBefore, damageBefore] = playerBefore;
  if (damage !== damageBefore) {
    const problem =
      "The player's damage changed. Start from the pair that was passed in, [health, damage], and lower only its health.";
    return { problem, due: `a damage of ${damageBefore}` };
  }
  if (outcome === "lost") {
    const problem = "The game was lost, but the player has health left. Return the health as the fight left it.";
    return health > 0 && { problem, due: "a health of 0 or less" };
  }
  if (health > healthBefore) {
    const problem = "The player's health rose. Start from the health that was passed in, and never add to it.";
    return { problem, due: `a health of ${healthBefore} at most` };
  }
  const problem =
    "The player's health fell with no fight. Start from the health that was passed in, and lower it only in a fight.";
  return health < healthBefore && !hasFought(move) && { problem, due: `a health of ${healthBefore}` };
}
