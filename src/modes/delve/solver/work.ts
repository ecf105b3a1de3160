// Delve's unit of work is about what it takes to flood one tile; a plain scan costs a fraction of that.

/** What one hint may spend. The whole line of a dealt board fits in it, so no hint along that line runs short. */
export const HINT_WORK = 120_000;

/** For the fair player, and as much again for the search that knows the secrets. */
export const SOLVE_WORK = 5_000_000;
