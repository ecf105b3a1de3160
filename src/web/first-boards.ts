// Dealt while the site is built, so that a first visit plays without waiting for the dealer.

import { deal } from "../modes/experts.ts";
import { FEATURED } from "../modes/index.ts";
import { FIRST_CHOICE } from "../ui/depths.ts";
import { plain } from "../ui/plain-level.ts";

export default [..."12345"].map((nth) => plain(deal(FEATURED, `welcome-${nth}`, { depth: FIRST_CHOICE })));
