// The engine process of the Python package: a JSON request a line, and a JSON reply to each.

import { createInterface } from "node:readline";
import type { Command } from "commander";
import { defined, InputError } from "../core/errors.ts";
import type { Level } from "../core/mode.ts";
import { Batch, type BatchOptions } from "../host/gym/batch.ts";
import { deal } from "../modes/experts.ts";
import { modeNamed, type Wishes, wishedSettings } from "../modes/index.ts";
import { plainView } from "../terminal/plain-view.ts";
import { loadGame } from "./files.ts";
import { causeOf, print } from "./output.ts";

/** Raise it with the one in python/goldmaze/engine.py whenever a request or a reply changes. */
const PROTOCOL = 1;

interface Open extends BatchOptions, Wishes {
  readonly type: "open";
  readonly protocol: number;
  readonly mode: string;
  readonly level?: string;
}

type Request =
  | Open
  | { readonly type: "reset"; readonly seeds: readonly (string | null)[] }
  | { readonly type: "step"; readonly actions: readonly number[] }
  | { readonly type: "render" };

export function addGym(program: Command): void {
  program.command("gym", { hidden: true }).action(async () => {
    let batch: Batch | undefined;
    for await (const line of createInterface({ input: process.stdin })) {
      const request: Request = JSON.parse(line);
      try {
        if (request.type === "open") {
          batch = new Batch(await levelsFor(request), request);
        }
        print(JSON.stringify(answer(defined(batch), request)));
      } catch (error) {
        print(JSON.stringify({ error: causeOf(error, request.type === "open" ? request.level : undefined) }));
      }
    }
  });
}

function answer(batch: Batch, request: Request): object {
  switch (request.type) {
    case "open":
      return batch.spaces;
    case "reset":
      return batch.reset(request.seeds);
    case "step":
      return batch.step(request.actions);
    case "render":
      return { frames: batch.views.map((view) => plainView(view)) };
  }
}

async function levelsFor(request: Open): Promise<(seed: string) => Level> {
  if (request.protocol !== PROTOCOL) {
    throw new InputError(
      "The Python package and the goldmaze command are of different releases. Install both from one.",
    );
  }
  const mode = modeNamed(request.mode);
  if (request.level === undefined) return (seed) => deal(mode, seed, wishedSettings(mode, request));

  // Standard input holds the requests, so here "-" is only a name.
  const { level } = await loadGame(request.level === "-" ? "./-" : request.level, request);
  if (level.mode !== mode) throw new InputError(`It is a level of ${level.mode.title}, not of ${mode.title}.`);
  return (seed) => ({ ...level, seed });
}
