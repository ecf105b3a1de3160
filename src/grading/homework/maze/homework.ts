// The maze assignment: a student's own create_maze and make_move.

import type { Homework } from "../homework.ts";
import { CREATE_CHECKS } from "./create-checks.ts";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { FIGHT_CHECKS, MOVE_CHECKS } from "./move-checks.ts";
import { playMaze } from "./play.ts";

const TO_READ = [
  "that a loop draws again on a taken tile, with no shuffle",
  "that the monster and the secret number are drawn at random",
  "that there is one guess, and then blows in turn, in a loop, each with its attacker's damage and each displayed",
  "the wording of the messages",
];

export const MAZE_HOMEWORK: Homework<Evidence> = {
  title: "The maze's two functions",
  checks: [...CREATE_CHECKS, ...MOVE_CHECKS, ...FIGHT_CHECKS],
  notes: [
    "Making the maze (checks 1-4), moving (5-12) and the fight (13-18) are each a third of the mark. Checks 9 and 10 need a fight too, since only a fight can lose the game. A check that is not reached earns nothing.",
    `Left to the teacher to read: ${TO_READ.join("; ")}.`,
  ],
  toRead: TO_READ,
  examine: gatherEvidence,
  play: playMaze,
};
