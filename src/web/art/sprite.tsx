import type { JSX } from "preact";
import { SPRITES, type SpriteName } from "./sprites.ts";
import { svgOf } from "./svg.ts";

const styles = new CSSStyleSheet();
const known = new Set<string>();
document.adoptedStyleSheets = [styles];

/** The class that paints these sprites, first on top. Ten thousand tiles then share a few dozen rules. */
export function painted(...layers: readonly SpriteName[]): string {
  const name = `art_${layers.join("_")}`;
  if (!known.has(name)) {
    const images = layers.map((layer) => `url("data:image/svg+xml,${encodeURIComponent(svgOf(SPRITES[layer]))}")`);
    styles.insertRule(`.${name}{background-image:${images.join()}}`);
    known.add(name);
  }
  return name;
}

export function Sprite({ name, class: more = "" }: { name: SpriteName; class?: string | undefined }): JSX.Element {
  return <i class={`sprite ${painted(name)} ${more}`} aria-hidden="true" />;
}
