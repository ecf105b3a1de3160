import type { JSX } from "preact";
import { defined } from "../../core/errors.ts";
import { imageOf, stacked } from "./pixels.ts";
import { SPRITES } from "./sprites.ts";

const styles = new Map<string, { readonly backgroundImage: string }>();

/** The style that paints these sprites, first on top. No class, since each new rule would restyle the whole page. */
export function paint(...layers: readonly string[]): { readonly backgroundImage: string } {
  const name = layers.join(" ");
  const style = styles.get(name) ?? {
    backgroundImage: `url(${imageOf(stacked(layers.map((layer) => defined(SPRITES[layer]))))})`,
  };
  styles.set(name, style);
  return style;
}

export function Sprite({ name, class: more = "" }: { name: string; class?: string | undefined }): JSX.Element {
  return <i class={`sprite ${more}`} style={paint(name)} aria-hidden="true" />;
}
