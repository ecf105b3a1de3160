// Filling in a form with no keyboard.

type Field = HTMLInputElement | HTMLSelectElement;

/** One that holds a value, and is not simply pressed. */
export function isField(element: Element): element is Field {
  if (element instanceof HTMLInputElement) return ["number", "range", "text"].includes(element.type);
  return element instanceof HTMLSelectElement;
}

/** Steps a list, a number, a slider, or the last number in a text such as "2-6" or a seed. */
export function stepField(field: Field, step: number): void {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = (field.selectedIndex + step + field.length) % field.length;
  } else if (field.type === "text") {
    field.value = field.value.replace(/\d{0,9}$/, (number) => String(Math.max(0, Number(number) + step)));
  } else {
    field.stepUp(step);
  }
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}
