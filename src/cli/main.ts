#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { printable } from "../core/text.ts";
import { addGrade } from "./grade.ts";
import { addGym } from "./gym.ts";
import { addHint } from "./hint.ts";
import { addLink } from "./link.ts";
import { addNew } from "./new.ts";
import { BAD_INPUT, complain } from "./output.ts";
import { addPlay } from "./play.ts";
import { addProgress } from "./progress.ts";
import { addRun } from "./run.ts";
import { addSim } from "./sim.ts";
import { addSolve } from "./solve.ts";
import { addStarter } from "./starter.ts";
import { addWeb } from "./web.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");

// A reader such as `head` may leave before we finish, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") complain(error);
  process.exit();
});

// With nowhere to complain, the results are still wanted.
process.stderr.on("error", () => {});

const program = new Command("goldmaze")
  .description(description)
  .version(version)
  // Or the -V of `--seed -V` would be taken for this program's own flag.
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(text.replace(/.+/g, printable)) });
for (const add of [
  addWeb,
  addPlay,
  addNew,
  addRun,
  addSolve,
  addHint,
  addLink,
  addSim,
  addGrade,
  addStarter,
  addProgress,
  addGym,
]) {
  add(program);
}
for (const command of program.commands) command.version(version).options.at(-1)?.hideHelp();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && BAD_INPUT;
  else complain(error);
}
