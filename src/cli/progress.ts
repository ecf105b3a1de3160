import type { Command } from "commander";
import { InputError } from "../core/errors.ts";
import { counted } from "../core/text.ts";
import { decode } from "../file/lines.ts";
import { MODES } from "../modes/index.ts";
import { HOME, openProgress } from "../terminal/folder-store.ts";
import { BACKUP_BYTES, exportProgress, importProgress } from "../ui/progress/backup.ts";
import { streak, totals } from "../ui/progress/results.ts";
import { readBytes } from "./files.ts";
import { addGames } from "./games.ts";
import { type GameOptions, withJson } from "./options.ts";
import { complain, print, printJson } from "./output.ts";

/** The commands for what is kept on this machine. */
export function addProgress(program: Command): void {
  addGames(program);

  withJson(program.command("stats"))
    .description("show your results and your daily streak")
    .action(({ json }: GameOptions) => {
      const progress = openProgress();
      const results = progress.results();
      const daily = streak(results, progress.today);
      const tallies = Object.values(MODES).map((mode) => [mode, totals(results, mode.name)] as const);
      if (progress.warning) process.stderr.write(`${progress.warning}\n`);
      if (json) return printJson({ ...Object.fromEntries(tallies.map(([{ name }, each]) => [name, each])), daily });
      for (const [{ title }, { played, won, unaided }] of tallies) {
        print(`${title.padEnd(16)} ${played} played, ${won} won, ${unaided} with no hint or undo`);
      }
      print(`${"Daily streak".padEnd(16)} ${counted(daily.current, "day")}, best ${daily.best}\nKept in ${HOME}`);
    });

  program
    .command("export")
    .description("print all saved games and results as one file")
    .action(() => {
      const { vault } = openProgress();
      print(exportProgress(vault));
      if (vault.store.readFault) throw new InputError(`The export lacks what cannot be read: ${vault.store.readFault}`);
    });

  program
    .command("import")
    .description("merge in an export, from here or from the browser")
    .argument("<file>", "an export; - is standard input")
    .action(async (file: string) => {
      try {
        const backup = decode(await readBytes(file, BACKUP_BYTES));
        print(importProgress(openProgress().vault, backup));
      } catch (error) {
        complain(error, file);
      }
    });
}
