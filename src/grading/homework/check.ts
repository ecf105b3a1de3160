import type { Call } from "./script.ts";

export interface Failure {
  /** What is wrong and what to try, for a beginner. */
  readonly problem: string;
  /** The smallest example. */
  readonly call?: Call | undefined;
  readonly due?: string;
  /** The example is about what the call displayed, and not about what came back. */
  readonly isAboutDisplay?: boolean;
}

export interface Check<Evidence> {
  /** Its name in --json, which never changes. */
  readonly name: string;
  readonly title: string;
  judge(evidence: Evidence): Failure | undefined;
}

export type Fault = Omit<Failure, "call"> | undefined | false;

/** The first of these that has a fault. They are kept in order of size, so it is also the smallest. */
export function firstFailure<Trial extends { readonly call: Call }>(
  trials: readonly Trial[],
  faultOf: (trial: Trial) => Fault,
): Failure | undefined {
  for (const trial of trials) {
    const fault = faultOf(trial);
    if (fault) return { ...fault, call: trial.call };
  }
  return undefined;
}

const LONGEST_VALUE = 400;

export function describeFailure({ problem, call, due, isAboutDisplay }: Failure, isPython: boolean): string {
  if (!call) return problem;
  const spell = (value: unknown): string => cut(spelt(value, isPython));
  const outcome = isAboutDisplay
    ? `Displayed: ${call.shown.trim() ? spell(call.shown.trim().slice(-LONGEST_VALUE / 2)) : "nothing"}`
    : `Came back: ${call.error ? "nothing" : spell(call.result)}`;
  const called = `Call:      ${call.name}(${call.args.map(spell).join(", ")})`;
  return [problem, called, outcome, ...(due ? [`Due:       ${due}`] : [])].join("\n");
}

/** As the student would type it. */
export function spelt(value: unknown, isPython = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => spelt(item, isPython)).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    return `{${Object.entries(value)
      .map(([name, item]) => `${spelt(name)}: ${spelt(item, isPython)}`)
      .join(", ")}}`;
  }
  if (isPython && typeof value === "boolean") return value ? "True" : "False";
  if (isPython && value === null) return "None";
  return String(JSON.stringify(value));
}

function cut(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
