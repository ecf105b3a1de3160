import { readGame } from "../dist/index.js";
import { importGrowth } from "./import.js";
import { bestTime, times } from "./measure.js";

/** A board of this side, and a hero who paces its top row. */
function file(mode, side, actions) {
  const rows = Array.from({ length: side }, () => Array(side).fill("."));
  rows[0][0] = "P";
  rows[side - 1][side - 1] = mode === "gold" ? "G" : "E";
  if (mode !== "maze") for (let x = 1; x < side - 1; x += 2) rows[side - 3][x] = "L";
  const lap = `${"E ".repeat(5)}${"W ".repeat(5)}`;
  return `mode: ${mode}\nactions: ${lap.repeat(actions / 10)}\n\n${rows.map((row) => row.join("")).join("\n")}`;
}

function loading(text) {
  return bestTime(() => {
    for (let count = 0; count < 100; count++) readGame(text);
  }, 5);
}

/** With a view after each action, as a front end takes one. */
function playing(text, actions) {
  return bestTime(() => {
    for (let count = 0; count < 20; count++) {
      const game = readGame(text);
      for (let turn = 0; turn < actions; turn++) game.play(game.view.x === 0 ? "E" : "W");
    }
  }, 5);
}

const ACTIONS = 1000;

export default async function scale() {
  const modes = Object.entries({ maze: 7, gold: 21, delve: 10 }).flatMap(([mode, side]) => {
    const large = Math.round(side * Math.sqrt(10));
    const costs = {
      Loading: (tiles, actions) => loading(file(mode, tiles, actions)),
      Playing: (tiles, actions) => playing(file(mode, tiles, 0), actions),
    };
    return Object.entries(costs).map(([job, cost]) => {
      const usual = cost(side, ACTIONS);
      const [byBoard, byActions] = [cost(large, ACTIONS) / usual, cost(side, 10 * ACTIONS) / usual];
      return {
        figure: `${job} \`${mode}\`, against ${side}×${side} with ${ACTIONS} actions`,
        value: `${times(byBoard)} at ${large}×${large}; ${times(byActions)} at ten times the actions`,
        must: "in step (15× or less)",
        met: Math.max(byBoard, byActions) <= 15,
      };
    });
  });
  return [...modes, importGrowth()];
}
