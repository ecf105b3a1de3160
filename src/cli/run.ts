import type { Command } from "commander";
import { readActions } from "../core/actions.ts";
import { sentences } from "../core/display.ts";
import { reasoningIn } from "../modes/experts.ts";
import { plainView } from "../terminal/plain-view.ts";
import { forEachLevel } from "./each-level.ts";
import type { GameOptions } from "./options.ts";

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("play each level's actions, then print the player's view and the result")
    .option("--actions <actions>", 'more actions to play on each level, such as "E E S"');

  forEachLevel(command, (game, { actions = "", json }: GameOptions & { actions?: string }) => {
    for (const action of readActions(game.level, actions)) game.play(action);
    const events = game.line.flatMap((entry) => entry.events);
    const { view } = game;
    const { status, turns, health, gold, gems, x, y } = view;
    // Each call takes a search to judge, and only the JSON tells of guesses.
    const guesses = json && (reasoningIn(game.start, game.actions)?.guesses.length ?? 0);
    return {
      json: { status, turns, health, gold, gems, guesses, x, y, view, events },
      text: [...sentences(game.level.mode.display, events, game.start.board.grid), plainView(view)].join("\n"),
    };
  });
}
