import { InputError } from "../../core/errors.ts";
import { listed } from "../../core/text.ts";
import { isProgram } from "../programs/languages.ts";
import { nameOf, type Submission, type Upload } from "./submission.ts";

/** The only program, or the one called bot or main, or failing those the only file. Throws an InputError otherwise. */
export async function findProgram({ files, fault }: Submission): Promise<Upload> {
  if (fault) throw new InputError(fault);
  const programs: Upload[] = [];
  for (const file of files) if (await isProgram(file)) programs.push(file);
  const candidates = programs.length > 0 ? programs : files;
  const called = (name: string): Upload[] =>
    candidates.filter(({ path }) => nameOf(path).toLowerCase().split(".")[0] === name);
  const [file] = [candidates, called("bot"), called("main")].find((some) => some.length === 1) ?? [];
  if (file) return file;
  if (candidates.length === 0) throw new InputError("The submission holds no program.");
  const names = candidates.slice(0, 5).map(({ path }) => path);
  throw new InputError(`The program could be ${listed(names)}. Call just one of them bot or main.`);
}
