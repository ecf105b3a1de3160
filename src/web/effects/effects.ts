import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Page } from "../page.ts";
import type { Scene } from "../scene.ts";
import { animate } from "./animate.ts";
import { cuesOf } from "./cues.ts";
import { playSounds } from "./sound.ts";

/** Long enough to enjoy the last move before the result covers it. */
const CURTAIN = 1200;

/** Draws nothing itself: it acts out each scene's events, and brings up the result after the last. */
export function Effects({ page, scene }: { page: Page; scene: Scene }): null {
  const { lobby } = page;
  const { session } = lobby;

  useLayoutEffect(() => {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return isStill ? undefined : animate(cuesOf(scene.events), scene.view);
  }, [scene.events]);

  // After the paint, which should not wait for the audio.
  useEffect(() => {
    if (!page.muted) playSounds(cuesOf(scene.events));
  }, [scene.events]);

  useEffect(() => {
    if (!session.isOver || page.lesson || lobby.playback) return undefined;
    const end = cuesOf(session.events).at(-1);
    const showResult = (): unknown => !page.dialog && !lobby.playback && page.show({ name: "result" });
    const timer = setTimeout(showResult, end ? end.at + CURTAIN : 0);
    return () => clearTimeout(timer);
  }, [session.events]);

  return null;
}
