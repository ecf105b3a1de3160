import { rollFor } from "../../core/dice.ts";
import type { Expert } from "../../core/expert.ts";
import { createMaze } from "./create-maze.ts";
import { hint, isRisky } from "./hint.ts";
import type { MazeSettings } from "./settings.ts";
import { solve } from "./solve.ts";

export const expert: Expert<MazeSettings> = {
  deal: ({ size, monsters }, seed) => ({
    rows: createMaze(size, monsters, rollFor("deal", seed)).map((row) => row.join("")),
  }),
  solve,
  hint,
  isRisky,
};
