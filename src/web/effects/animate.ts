// Animation only ever decorates a page that already shows the new position, so it cannot delay input.

import type { EventOf, GameEvent } from "../../core/events.ts";
import type { Place } from "../../core/grid.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { painted } from "../art/sprite.tsx";
import { placed } from "../board/markers.tsx";
import type { Cue } from "./cues.ts";
import { Troupe } from "./troupe.ts";

const HERO = ".hero .body";
/** In its first pose from the start of the scene. */
const WAITS = { fill: "backwards" } as const;

/** Acts out the events, and gives the way to cut them short. */
export function animate(cues: readonly Cue[], view: View): () => void {
  const troupe = new Troupe(view);
  hop(troupe, cues);
  for (const { event, at } of cues) {
    troupe.now = at;
    actOut(troupe, event);
  }
  return () => troupe.stop();
}

function actOut(troupe: Troupe, event: GameEvent): void {
  const { view, grid } = troupe;
  switch (event.type) {
    case "strike":
      troupe.move(HERO, { transform: troupe.lunge(view.hero, event.at) }, 180);
      troupe.flash(event.at, painted("slash"), { opacity: [1, 1, 0] }, 220);
      break;
    case "defeat":
      troupe.flash(
        event.at,
        painted(event.kind),
        { opacity: [1, 0], transform: ["none", "scale(1.3, 0.2)"] },
        260,
        WAITS,
      );
      troupe.burst(event.at, "dust", 80);
      break;
    case "reveal":
    case "fight":
      troupe.flash(event.at, "glare", { opacity: [0.9, 0] }, 280);
      break;
    case "hit":
      troupe.flash(
        event.at,
        painted(event.kind),
        { transform: troupe.lunge(event.at, view.hero), opacity: [1, 1] },
        180,
      );
      hurt(troupe, view.hero, event.damage);
      break;
    case "gold":
      troupe.flash(
        event.at,
        painted("gold"),
        { opacity: [1, 1, 0], transform: ["none", "translateY(-80%)"] },
        320,
        WAITS,
      );
      troupe.burst(event.at, "glitter", 120);
      break;
    case "heal":
      troupe.float(event.at, `+${event.healed}`, "cure");
      troupe.burst(event.at, "sparks", 120);
      break;
    case "call":
      if (event.damage > 0) hurt(troupe, event.at, event.damage);
      else troupe.burst(event.at, "sparks", 90);
      break;
    case "light":
      troupe.veil(event.places, event.places[0] ?? view.hero, painted("dark"));
      break;
    case "blow":
      blow(troupe, event);
      break;
    case "end":
      if (view.mode === "maze") troupe.veil(grid.places, view.hero, painted("floor-0"));
      if (event.won) celebrate(troupe);
      else troupe.move(HERO, { transform: ["translateY(-60%)", "none"] }, 250);
      break;
  }
}

/** Carries the hero along all the steps at once, with a hop on each. */
function hop(troupe: Troupe, cues: readonly Cue[]): void {
  const steps = cues.filter((cue): cue is Cue<EventOf<"step">> => cue.event.type === "step");
  const [first] = steps;
  if (!first) return;
  const path = [first.event.from, ...steps.map(({ event }) => event.at)].map((at) => placed(tileAt(troupe.view, at)));
  troupe.now = first.at;
  troupe.move(".marker.hero", path, first.lasts * steps.length, WAITS);
  troupe.move(HERO, { transform: ["none", "translateY(-18%)", "none"] }, first.lasts, { iterations: steps.length });
}

function hurt(troupe: Troupe, at: Place, damage: number): void {
  troupe.float(at, `-${damage}`, "harm");
  troupe.flash(at, "glare harm", { opacity: [0.7, 0] }, 260);
}

/** On the board and beside the health bars alike. */
function blow(troupe: Troupe, { by, damage }: EventOf<"blow">): void {
  const { hero, fight } = troupe.view;
  if (!fight) return;
  if (by === "hero") troupe.move(HERO, { transform: troupe.lunge(hero, fight.at) }, 180);
  else troupe.flash(fight.at, painted("maze"), { transform: troupe.lunge(fight.at, hero), opacity: [1, 1] }, 180);
  hurt(troupe, by === "hero" ? fight.at : hero, damage);
  troupe.move(`.duel .${by} .sprite`, { transform: ["none", "translateX(60%)", "none"] }, 180);
}

function celebrate(troupe: Troupe): void {
  troupe.move(HERO, { transform: ["none", "translateY(-45%)", "none"] }, 350, { iterations: 2 });
  const { hero } = troupe.view;
  for (const [nth, at] of [hero, ...troupe.grid.neighbours(hero), hero].entries()) {
    troupe.burst(at, nth % 2 ? "sparks" : "glitter", 110);
    troupe.now += 70;
  }
}
