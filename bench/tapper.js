// A player who makes the fair solver's choices through the front ends' Session, and counts the taps.

import { Game } from "../dist/core/game.js";
import { solve } from "../dist/modes/experts.js";
import { hold, pickTile } from "../dist/play/picking.js";
import { Session } from "../dist/play/session.js";
import { percent } from "./measure.js";

class Tapper {
  /** A chore only walks, collects, or confirms a fight for gold. A pick takes a kind in hand. A choice fights or refills. */
  taps = { chore: 0, call: 0, pick: 0, choice: 0 };
  solverGold = 0;

  constructor(level) {
    this.session = new Session(new Game(level));
    [this.collect] = level.mode.controls.commands(level.settings);
  }

  press(sort, input, sortOfYes = sort) {
    input();
    this.taps[sort]++;
    const { question } = this.session;
    // Gold that would shut the hero off from a gem is left until the solver has more.
    const isTrap = question?.yes === "Step" && this.session.view.gold >= this.solverGold;
    if (question) this.press(isTrap ? "choice" : sortOfYes, () => this.session.answer(!isTrap));
  }

  achieve({ type, at, called }) {
    const { session } = this;
    if (session.isOver) return;
    const tile = session.view.tiles[at];
    if (type === "gold") this.solverGold++;
    const isDue = () =>
      !session.isOver &&
      (session.finishBy(this.collect) ||
        type === "end" ||
        (["gold", "gem"].includes(type) && session.view.tiles[at][type]));
    if (isDue()) {
      // A first Collect may only fetch other treasure.
      for (let presses = 0; presses < 2 && isDue(); presses++) this.press("chore", () => session.obey(this.collect));
    } else if (type === "call") {
      const tool = session.tools.find(({ icon }) => icon === called);
      if (session.hand.tool !== tool) this.press("pick", () => hold(session, tool));
      this.press("call", () => pickTile(session, at));
    } else if (type === "defeat" && tile.monster)
      this.press("choice", () => pickTile(session, at), tile.gold ? "chore" : "choice");
    else if (type === "heal") this.press("choice", () => pickTile(session, at));
  }
}

/** The plain steps of the solver's line are left to the controls. */
export function tapThrough(level) {
  const game = new Game(level);
  const tapper = new Tapper(level);
  for (const event of solve(game.start).actions.flatMap((action) => game.play(action))) tapper.achieve(event);
  const { view } = tapper.session;
  return { ...tapper.taps, isAsGood: view.status === "won" && view.gems >= game.view.gems };
}

/** Gives the share of chores among the taps of some games, in words and as a number. */
export function choresOf(games) {
  const total = (...sorts) => games.reduce((sum, taps) => sorts.reduce((all, sort) => all + taps[sort], sum), 0);
  const all = total("chore", "call", "pick", "choice");
  const share = total("chore") / all;
  const good = games.filter(({ isAsGood }) => isAsGood).length;
  const withoutPicks = percent(total("chore") / (all - total("pick")));
  const words = `${percent(share)} of ${(all / games.length).toFixed(0)} a board (${withoutPicks} without picks of a kind); ${good} of ${games.length} won as well as by the solver`;
  return { share: good === games.length ? share : 1, words };
}
