// A browser's translator swaps text nodes for elements of its own, and Preact would go on updating the nodes that have
// left the page. So each run of text is the `textContent` of a span, and setting that replaces whatever is inside.

import { type ComponentChild, type ComponentChildren, Fragment, h, options, type VNode } from "preact";

function isText(child: ComponentChild): child is string | number {
  return typeof child === "number" || (typeof child === "string" && child !== "");
}

function inSpans(children: ComponentChildren): ComponentChildren {
  if (!Array.isArray(children)) return isText(children) ? h("span", { textContent: String(children) }) : children;
  // "Turn " and 7 are one phrase to translate.
  return children.every(isText) ? inSpans(children.join("")) : children.map(inSpans);
}

export function keepTextCurrent(): void {
  options.vnode = ({ type, props }: VNode): void => {
    if ((typeof type === "string" || type === Fragment) && "children" in props)
      props.children = inSpans(props.children);
  };
}
