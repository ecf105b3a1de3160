import type { JSX } from "preact";
import { defined } from "../../core/errors.ts";
import { imageOf, stacked } from "./pixels.ts";
import { SPRITES } from "./sprites.ts";

const styles = new CSSStyleSheet();
const known = new Set<string>();
document.adoptedStyleSheets = [styles];

/** The class that paints these sprites, first on top. A board's tiles then share a few dozen rules. */
export function painted(...layers: readonly string[]): string {
  const name = `art_${layers.join("_")}`;
  if (!known.has(name)) {
    const image = imageOf(stacked(layers.map((layer) => defined(SPRITES[layer]))));
    styles.insertRule(`.${name}{background-image:url(${image})}`);
    known.add(name);
  }
  return name;
}

export function Sprite({ name, class: more = "" }: { name: string; class?: string | undefined }): JSX.Element {
  return <i class={`sprite ${painted(name)} ${more}`} aria-hidden="true" />;
}
