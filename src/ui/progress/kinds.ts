import { DRAFTS } from "./drafts.ts";
import { GAMES } from "./games.ts";
import type { Kind } from "./kind.ts";
import { PREFERENCES } from "./preferences.ts";
import { RESULTS } from "./results.ts";

export const KINDS: readonly Kind[] = [GAMES, RESULTS, PREFERENCES, DRAFTS];
