// What can be wrong with one move.

import { type Fault, spelt } from "./check.ts";
import { indexed, tilesOf } from "./mazes.ts";
import { isBeside, type Move } from "./move.ts";

export function wrongResults({ call, grid, after, player, isOver }: Move): Fault {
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
  const lacks = [
    !after && "a maze of the same size",
    !player && "the player",
    isOver === undefined && "the game-over flag",
  ];
  const missing = lacks.find(Boolean);
  return !!missing && { problem: `The results lack ${missing}. Return all three together.`, due };
}

export function wrongStep(move: Move): Fault {
  const { grid, from, to, outcome } = move;
  // A finished maze hides where P went, but what ended the game must have been in reach.
  const target = outcome === "won" ? "E" : outcome === "lost" ? "M" : undefined;
  const isInReach = target ? isBeside(move, target) : to === from || grid.neighbours(from).includes(to);
  if (isInReach || isWonByFighting(move)) return undefined;

  const [start, end] = [from, to].map((at) => indexed(at, grid.width));
  const went = target ? `reached "${target}" from ${start}` : `went from ${start} to ${end}`;
  const advice =
    grid.neighbours(from).length < 8
      ? "If it left by one edge and came in by another, check the new row and column before you use them: -1 is off the board too."
      : "Add -1, 0 or 1 to the row and to the column, and do not mix the two up.";
  return { problem: `"P" ${went}. ${advice}`, due: "a step of at most one row and one column, on the board" };
}

export function wrongTrail({ grid, before, after = [], from, to, outcome }: Move): Fault {
  if (outcome === "won" || outcome === "lost") return undefined;
  const right = before.with(from, "0").with(to, "P");
  const at = right.findIndex((tile, place) => tile !== after[place]);
  if (at < 0) return undefined;

  const advice = !after.includes("P")
    ? 'The player has vanished. Write "0" on the old tile first and "P" on the new one second, since they may be the same.'
    : at === from
      ? 'Put the digit "0", in quotes, on the tile that the player leaves.'
      : "Change only the tile that the player leaves and the one that it moves to, even after a fight.";
  const problem = `${indexed(at, grid.width)} holds ${spelt(after[at])}. ${advice}`;
  return { problem, due: `the maze ${spelt(grid.rows(right))}` };
}

function isWonByFighting(move: Move): boolean {
  return move.outcome === "won" && !isBeside(move, "E") && isBeside(move, "M") && move.call.questions > 0;
}

export function wrongWin(move: Move): Fault {
  if (isWonByFighting(move)) {
    return { problem: 'A fight won the whole game. Only reaching "E" does that.', due: '"P" where the monster was' };
  }
  return move.outcome === "won" && unfilled(move.after ?? [], "W", "The player reached the exit");
}

export function wrongLoss({ after = [], outcome, player }: Move): Fault {
  if (outcome !== "lost") return undefined;
  const event =
    player?.[0] === 0 ? "Health fell to 0, which loses just as less than 0 does" : "The player lost a fight";
  return unfilled(after, "L", event);
}

function unfilled(tiles: readonly unknown[], symbol: string, event: string): Fault {
  const problem = `${event}, but not every tile became "${symbol}". Set each one, in every row and every column.`;
  return tiles.some((tile) => tile !== symbol) && { problem, due: `a maze that is all "${symbol}"` };
}

export function wrongFlag({ isOver, outcome }: Move): Fault {
  const hasEnded = outcome === "won" || outcome === "lost";
  if (isOver === undefined || isOver === hasEnded) return undefined;
  return hasEnded
    ? { problem: `The game was ${outcome}, but the flag says that it goes on. Set it there too.`, due: "a true flag" }
    : {
        problem: 'The flag says that the game is over, which it is only once the maze is all "W" or all "L".',
        due: "a false flag",
      };
}

export function wrongGuess({ outcome, call }: Move): Fault {
  const problem = "There was a fight, but no guess was asked for. Ask with input() or prompt() before the first blow.";
  return (
    (outcome === "defeated" || outcome === "lost") &&
    call.questions === 0 && { problem, due: "a question", isAboutDisplay: true }
  );
}

export function wrongHealth({ player, playerBefore, outcome, call }: Move): Fault {
  if (!player) return undefined;
  const [health, damage] = player;
  const [healthBefore, damageBefore] = playerBefore;
  if (damage !== damageBefore) {
    return {
      problem: "The player's damage changed. The pair is [health, damage], and blows lower only health.",
      due: `a damage of ${damageBefore}`,
    };
  }
  if (outcome === "lost") {
    const problem = "The game was lost, but the player has health left. Return the health as the fight left it.";
    return health > 0 && { problem, due: "a health of 0 or less" };
  }
  if (health > healthBefore) {
    return {
      problem: "The player's health rose. Start from the health that was passed in.",
      due: `a health of ${healthBefore} at most`,
    };
  }
  const hasFought = outcome === "defeated" || call.questions > 0;
  const problem = "The player's health fell with no fight. Start from the health that was passed in.";
  return health < healthBefore && !hasFought && { problem, due: `a health of ${healthBefore}` };
}
