// Fights, played over and over with the same dice and other guesses or players.

import { defined } from "../../../core/errors.ts";
import { hasRunAway } from "../messages.ts";
import { hasFought, isDefeat, type Move, type Player } from "./move.ts";
import { ARENAS, fresh, type Luck, type Mover, startOf, USUAL } from "./moves.ts";

/** Every guess that a handout may allow. */
const GUESSES = Array.from({ length: 101 }, (_, guess) => guess);

/** A third of these are fights, so fewer than 100 are with a chance under 1e-10. */
const SCOUTING_MOVES = 500;
const REPLAYS = 100;

/** How many fights a player gets in a search by every guess. With dice that repeat, that is 70 sets of them. */
export const FIGHTS_A_SEARCH = 7000;
/** Where the dice do not repeat, a third of each round is fights, so this is ample. */
const MOST_ROUNDS = 300;

export class Arena {
  /** Every move that has been made here. */
  readonly moves: Move[] = [];
  /** Whether the same dice and guess always gave the same results. */
  isRepeatable = true;

  readonly #mover: Mover;
  #maze: string = ARENAS[0];
  /** Each of these led to a fight. */
  #dice: readonly number[] = [];
  #takesTiles = false;
  /** A fight that never ends is slow to stop, so a player who has been in one gets no more. */
  readonly #retired = new Set<string>();

  constructor(mover: Mover) {
    this.#mover = mover;
  }

  get hasFights(): boolean {
    return this.#dice.length > 0;
  }

  /** Finds dice that lead to a fight, and whether they do the same again. */
  async scout(): Promise<void> {
    for (const maze of ARENAS) {
      this.#maze = maze;
      const fights = await this.fight(USUAL, fresh(SCOUTING_MOVES));
      this.#dice = fights.map(({ call }) => call.dice);
      const lucks = this.#dice.slice(0, REPLAYS).map((dice) => ({ dice }));
      const replays = await this.#mover.move(startOf(maze, USUAL), lucks);
      const resultOf = (move: Move | undefined): string => JSON.stringify(move?.call.result);
      this.isRepeatable = replays.every((move, nth) => resultOf(move) === resultOf(fights[nth]));
      if (this.hasFights) return;
    }
  }

  nthDice(nth: number): number {
    return defined(this.#dice[nth % this.#dice.length]);
  }

  /** Gives only the moves that were fights. */
  async fight(player: Player, lucks: readonly Luck[]): Promise<Move[]> {
    if (this.#retired.has(String(player))) return [];
    const moves = await this.#mover.move(startOf(this.#maze, player), lucks);
    this.moves.push(...moves);
    if (moves.some(({ call }) => hasRunAway(call))) this.#retired.add(String(player));
    this.#takesTiles ||= moves.some(isDefeat);
    // Unless the function never takes a monster's tile, a player who asked and stayed put had the fight called off.
    return moves.filter((move) => hasFought(move) && !(this.#takesTiles && move.outcome === "stayed"));
  }

  /** Each round is one player's fights with one set of dice and every guess. */
  async *rounds(players: readonly Player[]): AsyncGenerator<Move[]> {
    const entrants = players.map((player) => ({ player, fights: 0 }));
    for (let nth = 0; nth < MOST_ROUNDS && this.hasFights; nth++) {
      const lucks = GUESSES.map((guess) => ({ dice: this.nthDice(nth), guess }));
      for (const entrant of entrants.filter(({ fights }) => fights < FIGHTS_A_SEARCH)) {
        const fights = await this.fight(entrant.player, lucks);
        entrant.fights += fights.length;
        yield fights;
      }
    }
  }
}

/** How well a fight went for the player. */
export function healthLeft({ outcome, player, playerBefore }: Move): number {
  return outcome === "lost" ? 0 : (player ?? playerBefore)[0];
}
