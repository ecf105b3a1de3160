// A check, and how a failure is told.

import type { Call } from "./script.ts";

export interface Failure {
  /** What is wrong and what to try, for a beginner. */
  readonly problem: string;
  /** The smallest call that shows it, or two to compare. */
  readonly examples?: readonly Call[];
  readonly due?: string;
  /** The example is about what the call displayed, and not about what came back. */
  readonly isAboutDisplay?: boolean;
  /**
   * For an event that never came about: the checks whose slips would have kept it from coming about. If one of them
   * has failed, this check is "not reached", and `problem` goes unsaid.
   */
  readonly blockers?: readonly string[];
}

export interface Check<Evidence> {
  /** Its name in --json, which never changes. */
  readonly name: string;
  readonly title: string;
  readonly weight: number;
  judge(evidence: Evidence): Failure | undefined;
}

/** What is wrong with one call, if anything. */
export type Fault = Omit<Failure, "examples"> | undefined | false;

/** The first of these that has a fault. They are kept in order of size, so it is also the smallest. */
export function firstFailure<Seen extends { readonly call: Call }>(
  seen: readonly Seen[],
  faultOf: (one: Seen) => Fault,
): Failure | undefined {
  for (const one of seen) {
    const fault = faultOf(one);
    if (fault) return { ...fault, examples: [one.call] };
  }
  return undefined;
}

/** This holds a maze of 12×12. */
const LONGEST_VALUE = 800;
const LONGEST_DISPLAY = 200;

export function describeFailure({ problem, examples = [], due, isAboutDisplay }: Failure): string {
  const lines = examples.flatMap((call) => {
    const spell = (value: unknown): string => spelt(value, call).replace(overLong, "$1…");
    const shown = call.shown.trim();
    const end = shown.length > LONGEST_DISPLAY ? `…${shown.slice(-LONGEST_DISPLAY)}` : shown;
    return [
      `Call:      ${call.name}(${call.args.map(spell).join(", ")})`,
      call.lastAnswer && `Typed:     ${call.lastAnswer}`,
      isAboutDisplay
        ? `Displayed: ${shown ? spell(end) : "nothing"}`
        : `Came back: ${call.error ? "nothing" : spell(call.result)}`,
    ];
  });
  return [problem, ...lines, due && `Due:       ${due}`].filter(Boolean).join("\n");
}

const overLong = new RegExp(`^(.{${LONGEST_VALUE}}).+`);

/** As the student would type it. */
export function spelt(value: unknown, language: Pick<Call, "isPython">): string {
  if (Array.isArray(value)) return `[${value.map((item) => spelt(item, language)).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    if ("ndarray" in value) return `numpy.array(${spelt(value.ndarray, language)})`;
    const fields = Object.entries(value).map(([name, item]) => `${JSON.stringify(name)}: ${spelt(item, language)}`);
    return `{${fields.join(", ")}}`;
  }
  if (language.isPython && typeof value === "boolean") return value ? "True" : "False";
  if (language.isPython && value === null) return "None";
  return String(JSON.stringify(value));
}
