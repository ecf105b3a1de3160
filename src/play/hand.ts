import type { Tool } from "../core/controls.ts";
import type { MonsterFacts } from "../core/display.ts";

/** The hand holds what is used on each tile that is picked: a tool, the pencil, or the pencil for that tool's mark. */
export class Hand {
  tool: Tool | null = null;
  hasPencil = false;

  get isEmpty(): boolean {
    return this.tool === null && !this.hasPencil;
  }

  /** The tool goes down with the pencil, so that a tap that was free a moment ago never turns into one that costs. */
  toggle(what: Tool | "pencil"): void {
    if (what !== "pencil") this.tool = this.tool === what ? null : what;
    else if (this.hasPencil) this.empty();
    else this.hasPencil = true;
  }

  empty(): void {
    this.tool = null;
    this.hasPencil = false;
  }

  /** With the last of its kind found, another call could only be wrong. */
  dropIfSpent(monsters: readonly MonsterFacts[]): void {
    if (!this.hasPencil && monsters.some(({ kind, count }) => kind === this.tool?.icon && count === 0)) this.empty();
  }
}
