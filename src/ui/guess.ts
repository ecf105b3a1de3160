import type { Session } from "./session.ts";

/** Takes a digit, Backspace or Enter. A guess is made as soon as no further digit could fit. */
export function typeGuess(session: Session, key: string): void {
  const most = session.asksUpTo ?? 0;
  const typed = key === "backspace" ? session.typed.slice(0, -1) : session.typed + key.replace("enter", "");
  const guess = Number(typed);
  const waits = guess >= 1 && guess * 10 <= most && key !== "enter";
  session.typed = waits ? typed : "";
  if (waits || typed === "") return;
  if (guess >= 1 && guess <= most) session.play(typed);
  else session.say(`${typed} is not from 1 to ${most}. Guess again.`);
}
