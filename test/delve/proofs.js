// Checks a hint's proof as a doubting player would, with no code of the solver's: each step from the steps it cites, alone.

import { cluesIn, DAMAGE, LETTERS, waysOf } from "./certain.js";

const hasTreasure = (tile) => tile.gold || tile.gem;
const sorted = (letters) => [...letters].sort().join("");
const namesOf = (tiles) => tiles.map(({ name }) => name).join();

function allows({ bound, values }, value) {
  if (!bound) return values.includes(value);
  return bound === "at most" ? value <= values[0] : value >= values[0];
}

function added({ area, measure }, tile, letter) {
  if (!area.tiles.includes(tile)) return 0;
  return measure === "damage" ? DAMAGE[letter] : Number(LETTERS[measure] === letter);
}

/** Does every way to fill the tiles that keeps the premises keep the claim too? */
function follows(claim, premises, letters) {
  const claims = [...premises, claim];
  const isTooMuch = (premise, total) => premise.bound !== "at least" && total > Math.max(...premise.values);
  let totals = [claims.map(() => 0)];
  for (const tile of new Set(claims.flatMap(({ area }) => area.tiles))) {
    const next = (hasTreasure(tile) ? letters : ["E", ...letters])
      .flatMap((letter) => totals.map((total) => total.map((sum, index) => sum + added(claims[index], tile, letter))))
      .filter((total) => !premises.some((premise, index) => isTooMuch(premise, total[index])));
    totals = [...new Map(next.map((total) => [total.join(), total])).values()];
  }
  return totals
    .filter((total) => premises.every((premise, index) => allows(premise, total[index])))
    .every((total) => allows(claim, total.at(-1)));
}

function isOnBoard(view, { clue, area, values }) {
  const { owed, dark } = cluesIn(view).find(({ tile }) => tile === clue.tile);
  return (
    values.join() === `${owed}` && dark.length === area.tiles.length && dark.every((tile) => area.tiles.includes(tile))
  );
}

function hasEveryWay({ area, values, ways }, letters) {
  const all = values.flatMap((value) => waysOf(value, letters, area.tiles.length));
  const fitting = all.filter((way) => way.length >= area.tiles.filter(hasTreasure).length);
  const told = ways.map((way) => way.map((kind) => LETTERS[kind]));
  return fitting.map(sorted).sort().join() === told.map(sorted).sort().join();
}

/** A step is small if it cites two claims at most, and one of them covers all the tiles that it deals with. */
function isSmall({ area, from }) {
  const tiles = [area, ...from.map((premise) => premise.area)].map((each) => each.tiles);
  return from.length <= 2 && tiles.some((widest) => tiles.flat().every((tile) => widest.includes(tile)));
}

/** What is wrong with a proof of a call, if anything. Of the counts it may use only that the `gone` kinds have none left. */
export function flawIn(view, steps, gone, call) {
  if (gone.some((kind) => view.hidden[kind] > 0 || !view.settings.depth)) return "a kind is not known to be gone";
  const letters = Object.keys(view.hidden).flatMap((kind) => (gone.includes(kind) ? [] : LETTERS[kind]));
  const known = [];
  const isSound = (step) => {
    const [list, supposition, clash] = step.from;
    if (step.rule === "clue") return isOnBoard(view, step);
    if (step.rule === "suppose") return true;
    if (step.rule === "ways" && !hasEveryWay(step, letters)) return false;
    if (step.rule !== "refute") return isSmall(step) && follows(step, step.from, letters);
    const isInnermost = supposition === known.findLast(({ rule }) => rule === "suppose");
    known.length = known.indexOf(supposition);
    const isKept = (value) => allows(supposition, value) || allows(step, value);
    const isAlike = [list, supposition].every(({ area, measure }) => area === step.area && measure === step.measure);
    return (
      isInnermost &&
      isAlike &&
      known.includes(list) &&
      clash.values.length === 0 &&
      !list.bound &&
      list.values.every(isKept)
    );
  };

  for (const step of steps) {
    const place = `${step.rule} on ${namesOf(step.area.tiles)}`;
    if (!step.from.every((premise) => known.includes(premise))) return `${place} cites what is not known`;
    if (!isSound(step)) return `${place} does not follow`;
    known.push(step);
  }
  if (known.some(({ rule }) => rule === "suppose")) return "a supposition is left open";
  const [letter, name] = call.split(":");
  const area = { tiles: view.tiles.filter((tile) => tile.name === name) };
  const isCall = follows({ area, measure: "damage", values: [DAMAGE[letter]] }, [steps.at(-1)], letters);
  return isCall ? undefined : "the last step is not the call";
}
