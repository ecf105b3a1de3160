import { defined } from "./errors.ts";
import type { Place } from "./grid.ts";

/** The candidate that a tile holds nothing. Each other candidate is a monster's letter. */
export const EMPTY = "E";

/** One candidate drawn or erased, and how many actions had been played by then. */
interface Stroke {
  readonly at: Place;
  readonly letter: string;
  readonly moment: number;
}

/** A player's pencil marks. They are no actions, but undo takes them back in their turn among the actions. */
export class Pencil {
  /** Each marked tile's candidates, as letters. It is replaced and never changed, so a redraw can compare it. */
  marks: ReadonlyMap<Place, string> = new Map();
  #done: Stroke[] = [];
  #undone: Stroke[] = [];

  /** Draws or erases a candidate. With no `moment` it is not for undo to take back. */
  toggle(at: Place, letter: string, moment?: number): void {
    const [marks, before] = [new Map(this.marks), this.marks.get(at) ?? ""];
    const letters = before.includes(letter) ? before.replace(letter, "") : [...before, letter].sort().join("");
    if (letters) marks.set(at, letters);
    else marks.delete(at);
    this.marks = marks;
    if (moment === undefined) return;
    this.branch(moment);
    this.#done.push({ at, letter, moment });
  }

  /** The game goes a new way from here, so what came after is no longer there to undo or redo. */
  branch(moment: number): void {
    while ((this.#done.at(-1)?.moment ?? 0) > moment) this.#done.pop();
    this.#undone.length = 0;
  }

  canUndo(moment: number): boolean {
    return this.#done.at(-1)?.moment === moment;
  }

  canRedo(moment: number): boolean {
    return this.#undone.at(-1)?.moment === moment;
  }

  /** Gives the place that changed. */
  undo(): Place {
    return this.#repeat(this.#done, this.#undone);
  }

  redo(): Place {
    return this.#repeat(this.#undone, this.#done);
  }

  #repeat(from: Stroke[], to: Stroke[]): Place {
    const stroke = defined(from.pop());
    to.push(stroke);
    this.toggle(stroke.at, stroke.letter);
    return stroke.at;
  }
}
