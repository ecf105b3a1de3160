// A thread that is stuck in a loop can send no message. So it keeps a pulse in shared memory, for the main one to feel.

const [COUNT, GAME, UNREAD] = [0, 1, 2];
/** The count of a thread that has been given up on. */
const STOPPED = -1;
/** A thread that is this many messages ahead waits, so that a chatty bot cannot fill the memory. */
const MOST_UNREAD = 256;

export function sharedNumbers(count: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));
}

export class Pulse {
  readonly cells: Int32Array;

  constructor(cells: Int32Array = sharedNumbers(3)) {
    this.cells = cells;
  }

  /** It moves on as the bot is called and again as the bot returns, so it is odd while the bot thinks. */
  get count(): number {
    return Atomics.load(this.cells, COUNT);
  }

  /** The game in play, or 0 before the first. */
  get game(): number {
    return Atomics.load(this.cells, GAME);
  }

  set game(game: number) {
    Atomics.store(this.cells, GAME, game);
  }

  /** In the bot's thread. One that answers just after it was given up on must not go on to another game. */
  tick(): void {
    const { count } = this;
    if (count === STOPPED || !this.#replace(count, (count + 1) % 2 ** 30)) Atomics.wait(this.cells, COUNT, STOPPED);
  }

  /** In the main thread. It fails if the bot has answered since that count. */
  stopAt(count: number): boolean {
    return this.#replace(count, STOPPED);
  }

  noteSent(): void {
    const unread = Atomics.add(this.cells, UNREAD, 1) + 1;
    if (unread > MOST_UNREAD) Atomics.wait(this.cells, UNREAD, unread);
  }

  noteRead(): void {
    if (Atomics.sub(this.cells, UNREAD, 1) === 1) Atomics.notify(this.cells, UNREAD);
  }

  #replace(count: number, next: number): boolean {
    return Atomics.compareExchange(this.cells, COUNT, count, next) === count;
  }
}
