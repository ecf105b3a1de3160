// Calls a student's two functions until there is enough to judge every check on.

import { type Failure, type Fault, firstFailure } from "../check.ts";
import type { Finder } from "../finder.ts";
import { hasRunAway } from "../messages.ts";
import type { StudentFunction } from "../student-function.ts";
import { Arena } from "./arena.ts";
import { isSettledByGuess, tryBlows, tryStrikingBack } from "./blows.ts";
import { CREATING, type Creation, create, tryCreating } from "./creations.ts";
import { tryFirstStrike } from "./first-strike.ts";
import { isDefeat, type Move, survivesHurt } from "./move.ts";
import { wrongJump, wrongResults, wrongStep, wrongTrail } from "./move-faults.ts";
import { Mover, moving, STRONG, tryGivenMazes, tryOwnMazes } from "./moves.ts";

export interface Evidence {
  /** Why that function was not found. */
  readonly noCreator?: string | undefined;
  readonly noMover?: string;
  readonly creations: readonly Creation[];
  /** The smallest mazes come first. */
  readonly moves: readonly Move[];
  /** The example, if the function works only in its own mazes. It is then judged in those. */
  readonly needsOwnMaze?: Failure | undefined;
  readonly firstStrike?: Failure | undefined;
  readonly blows?: Failure | undefined;
}

const BY_COUNTS =
  "Its dice could not be repeated, so the fight was judged by counts. Read whether it is the guess that decides who strikes first.";

export async function gatherEvidence(finder: Finder): Promise<Evidence> {
  const { found: creator, cause: noCreator } = await finder.find(CREATING);
  const creations = creator ? await tryCreating(creator) : [];

  const takesArrays = creations.some(({ call }) => call.isArray);
  const { found: makeMove, cause: noMover } = await finder.find(moving(takesArrays));
  if (!makeMove) return { noCreator, noMover, creations, moves: [] };
  const mover = new Mover(makeMove, takesArrays);
  await mover.learnHabits();
  const { moves, needsOwnMaze } = await tryMoving(mover, creator);

  // A function that keeps the size in a global variable gets that of the arena.
  if (creator && needsOwnMaze) await create(creator, 3, 3);
  const arena = new Arena(mover);
  const verdicts = await tryFighting(arena, moves);
  if (!arena.isRepeatable && !verdicts.firstStrike) finder.notes.add(BY_COUNTS);
  // A guess out of range may be refused with an error, so of the arena's moves only those that ended well are judged.
  const fights = needsOwnMaze ? [] : arena.moves.filter((move) => !wrongResults(move));
  const bySize = [...moves, ...fights].sort((a, b) => a.grid.width - b.grid.width);
  return { noCreator, creations, moves: bySize, needsOwnMaze, ...verdicts };
}

function faultOf(move: Move): Fault {
  return move.after ? wrongJump(move) || wrongStep(move) || wrongTrail(move) : wrongResults(move);
}

async function tryMoving(mover: Mover, creator?: StudentFunction): Promise<Pick<Evidence, "moves" | "needsOwnMaze">> {
  const given = await tryGivenMazes(mover);
  const example = firstFailure(given, faultOf);
  if (!example || !creator) return { moves: given };

  mover.studentFunction.isGivenUp = false;
  const own = await tryOwnMazes(creator, mover);
  const faultyShare = (moves: readonly Move[]): number => moves.filter(faultOf).length / moves.length;
  // With a second slip its own mazes go wrong too, but far less often.
  const needsOwn = faultyShare(own) === 0 || faultyShare(given) > faultyShare(own) + 1 / 2;
  if (!needsOwn) return { moves: [...given, ...own] };
  const problem = `${example.problem}\nThis goes wrong in a maze that your other function has not just made. Share no variable between the two: find the size and the player in the maze that is passed in.`;
  return { moves: own, needsOwnMaze: { ...example, problem } };
}

async function tryFighting(arena: Arena, moves: readonly Move[]): Promise<Pick<Evidence, "firstStrike" | "blows">> {
  /** If a search has found nothing, a call that went wrong in it, or that cut the calls short, is the likelier cause. */
  function slipSince(start: number, ...blockers: string[]): Failure | undefined {
    const slip = firstFailure(
      arena.moves.filter(({ call }, nth) => nth >= start || call.isFatal || hasRunAway(call)),
      wrongResults,
    );
    return slip && { ...slip, blockers: ["results", "any-maze", ...blockers] };
  }

  await arena.scout();
  const { proof, failure } = await tryFirstStrike(arena);
  const firstStrike = failure && (slipSince(0) ?? failure);
  const start = arena.moves.length;
  const noBlows = await tryBlows(arena, proof);
  const blows = noBlows && (slipSince(start, "first-strike") ?? noBlows);
  const outrightWin = proof && !blows ? await tryStrikingBack(arena) : undefined;
  const isSham = proof && blows && !blows.blockers && (await isSettledByGuess(arena));

  // A monster that grows with the player may be beaten only after a right guess.
  let unseen = [isDefeat, survivesHurt].filter((event) => !moves.some(event) && !arena.moves.some(event));
  for await (const fights of arena.rounds(unseen.length > 0 ? [STRONG, [30, 10]] : [])) {
    unseen = unseen.filter((event) => !fights.some(event));
    if (unseen.length === 0) break;
  }
  return {
    firstStrike: isSham ? { problem: "No blow is struck.", blockers: ["blows"] } : (firstStrike ?? outrightWin),
    blows,
  };
}
