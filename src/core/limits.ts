export const LIMITS = {
  /** Tiles along one side of a board. */
  side: 99,
  /** Actions in one game, those before a restart included. */
  actions: 100_000,
  /** A file, or an unpacked link. */
  bytes: 1024 * 1024,
  /** Levels in one pack. */
  levels: 200,
  /** Health, damage and the like. */
  stat: 9999,
} as const;
