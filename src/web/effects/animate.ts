// Animation only ever decorates a page that already shows the new position, so it cannot delay input.

import { h, render } from "preact";
import type { EventOf, GameEvent } from "../../core/events.ts";
import { gridOf, type Place } from "../../core/grid.ts";
import { tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { Lettering } from "../art/lettering.tsx";
import { painted } from "../art/sprite.tsx";
import { placed } from "../board/markers.tsx";
import type { Cue } from "./cues.ts";

/** Light over more tiles than this is not worth a veil on each. */
const MOST_VEILS = 450;

function move(selector: string, frames: Keyframe[] | PropertyIndexedKeyframes, duration: number, delay = 0): void {
  document.querySelector(selector)?.animate(frames, { duration, delay, easing: "ease-out" });
}

export function animate(cues: readonly Cue[], view: View): void {
  const grid = gridOf(view);
  const layer = document.getElementById("effects");
  for (const animation of document.getAnimations()) animation.cancel();
  layer?.replaceChildren();

  /** Something that appears over a tile for a moment. One that `waits` is there from the start. */
  const flash = (
    at: Place,
    kind: string,
    frames: PropertyIndexedKeyframes,
    duration: number,
    delay: number,
    waits = false,
  ): HTMLElement => {
    const element = document.createElement("div");
    element.className = `marker effect ${kind}`;
    Object.assign(element.style, placed(tileAt(view, at)));
    layer?.append(element);
    element.animate(frames, { duration, delay, fill: waits ? "backwards" : "none" }).onfinish = () => element.remove();
    return element;
  };
  const float = (at: Place, text: string, kind: string, delay: number): void => {
    const rise = grid.y(at) === 0 ? "translateY(30%)" : "translateY(-90%)";
    const element = flash(
      at,
      `floating ${kind}`,
      { transform: ["translateY(-20%)", rise], opacity: [1, 1, 1, 0] },
      800,
      delay,
    );
    render(h(Lettering, { text }), element);
  };
  const burst = (at: Place, kind: string, delay: number, reach = 120, count = 8): void => {
    for (let nth = 0; nth < count; nth++) {
      const fly = (far: number): string => `rotate(${(nth * 360) / count}deg) translateY(${far}%)`;
      flash(
        at,
        `spark ${kind}`,
        { transform: [fly(20), fly(reach * (nth % 2 ? 1 : 0.7))], opacity: [1, 1, 0] },
        300 + reach,
        delay,
      );
    }
  };
  const lunge = (from: Place, to: Place): string[] => {
    const way = `translate(${(grid.x(to) - grid.x(from)) * 45}%, ${(grid.y(to) - grid.y(from)) * 45}%)`;
    return ["none", way, "none"];
  };
  const veil = (places: readonly Place[], from: Place, art: string, delay: number): void => {
    if (places.length > MOST_VEILS) return;
    for (const at of places)
      flash(at, `veil ${art}`, { opacity: [1, 0] }, 200, delay + Math.min(700, grid.distance(from, at) * 45), true);
  };
  const hurt = (damage: number, delay: number, at = view.hero): void => {
    float(at, `-${damage}`, "harm", delay);
    move(".window", { transform: ["none", "translateX(-3px)", "translateX(3px)", "none"] }, 160, delay);
    move(".hero .body", { filter: ["brightness(3)", "none"] }, 260, delay);
  };

  const play = (event: GameEvent, delay: number): void => {
    switch (event.type) {
      case "strike":
        move(".hero .body", { transform: lunge(view.hero, event.at) }, 180, delay);
        flash(event.at, painted("slash"), { opacity: [1, 1, 0] }, 220, delay);
        break;
      case "defeat":
        flash(
          event.at,
          painted(event.kind),
          { opacity: [1, 0], transform: ["none", "scale(1.3, 0.2)"] },
          260,
          delay,
          true,
        );
        burst(event.at, "bone", delay, 80);
        break;
      case "reveal":
      case "fight":
        flash(event.at, "glare", { opacity: [0.9, 0] }, 280, delay);
        break;
      case "hit":
        flash(event.at, painted(event.kind), { transform: lunge(event.at, view.hero), opacity: [1, 1, 1] }, 180, delay);
        hurt(event.damage, delay);
        break;
      case "gold":
        flash(
          event.at,
          painted("gold"),
          { opacity: [1, 1, 0], transform: ["none", "translateY(-80%) scale(0.6)"] },
          320,
          delay,
          true,
        );
        burst(event.at, "gain", delay);
        break;
      case "heal":
        float(event.at, `+${event.healed}`, "cure", delay);
        burst(event.at, "cure", delay);
        break;
      case "call":
        if (event.damage > 0) hurt(event.damage, delay, event.at);
        else burst(event.at, "cure", delay, 90);
        break;
      case "light":
        veil(event.places, event.places[0] ?? view.hero, painted("dark"), delay);
        break;
      case "blow":
        move(`.duel .${event.by} .sprite`, { transform: ["none", "translateX(60%)", "none"] }, 180, delay);
        move(`.duel .fighter:not(.${event.by})`, { filter: ["brightness(2.5)", "none"] }, 260, delay);
        break;
      case "end":
        if (view.mode === "maze") veil(grid.places, view.hero, painted("floor-0"), delay);
        if (event.won)
          for (const wave of [0, 1, 2]) burst(view.hero, wave === 1 ? "cure" : "gain", delay + wave * 160, 300, 14);
        move(
          ".hero .body",
          {
            transform: event.won
              ? ["none", "translateY(-45%)", "none", "translateY(-45%)", "none"]
              : ["translateY(-60%)", "none"],
          },
          event.won ? 700 : 250,
          delay,
        );
        break;
    }
  };

  hop(cues, view);
  drain(cues);
  for (const { event, at } of cues) play(event, at);
}

/** Carries the hero along all the steps at once, with a hop on each. */
function hop(cues: readonly Cue[], view: View): void {
  const steps = cues.filter((cue): cue is Cue<EventOf<"step">> => cue.event.type === "step");
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return;
  const path = [first.event.from, ...steps.map(({ event }) => event.at)];
  const timing = { delay: first.at, duration: last.at + last.lasts - first.at, fill: "backwards" } as const;
  document.querySelector(".marker.hero")?.animate(
    path.map((at) => placed(tileAt(view, at))),
    timing,
  );
  document
    .querySelector(".hero .body")
    ?.animate(
      { transform: ["none", "translateY(-18%)", "none"] },
      { delay: first.at, duration: first.lasts, iterations: steps.length },
    );
}

/** Holds each health bar of a maze fight at its old length until the blow that shortens it. */
function drain(cues: readonly Cue[]): void {
  // Later animations win, so the first blow is added last.
  for (const { event, at } of cues.toReversed()) {
    if (event.type !== "blow") continue;
    const bar = document.querySelector<HTMLElement>(`.duel .fighter:not(.${event.by}) .fill`);
    const most = Number(bar?.dataset.most);
    const before = Math.min(Number(bar?.dataset.before), event.left + event.damage);
    bar?.animate(
      { scale: [`${before / most} 1`, `${event.left / most} 1`] },
      { delay: at, duration: 120, fill: "backwards" },
    );
  }
}
