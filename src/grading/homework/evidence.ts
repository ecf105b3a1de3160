import { type Failure, type Fault, firstFailure } from "./check.ts";
import type { Move } from "./move.ts";
import { wrongResults, wrongStep, wrongTrail } from "./move-faults.ts";

type Moves = readonly Move[];

/** The moves to judge, and the example if the function works only on its own mazes. */
export interface MoveEvidence {
  readonly moves: Moves;
  readonly needsOwnMaze: Failure | undefined;
}

/** A function that works only on its own mazes is judged on those, so that this one slip fails one check. */
export function moveEvidence(given: Moves, own: Moves): MoveEvidence {
  const faultOf = (move: Move): Fault => (move.after ? wrongStep(move) || wrongTrail(move) : wrongResults(move));
  const faultyShare = (moves: Moves): number => moves.filter(faultOf).length / moves.length;
  // With a second slip its own mazes go wrong too, but far less often.
  const needsOwn = own.length > 0 && faultyShare(given) > (faultyShare(own) === 0 ? 0 : faultyShare(own) + 0.5);
  const example = needsOwn ? firstFailure(given, faultOf) : undefined;
  const problem =
    "This goes wrong only in a maze that your other function has not just made. Share no variable between the two: find the size and the player in the maze that is passed in.";
  return {
    moves: (example ? own : [...given, ...own]).toSorted((a, b) => a.grid.width - b.grid.width),
    needsOwnMaze: example && {
      ...example,
      problem: example.call?.error ? `${example.call.error}\n${problem}` : problem,
    },
  };
}
