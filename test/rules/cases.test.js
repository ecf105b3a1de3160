import { describe, expect, test } from "vitest";
import { cases, play } from "../play.js";

describe.each(["gold", "delve"])("%s", (mode) => {
  test.each(cases(mode))("$name", ({ board, actions, settings, result }) => {
    expect(play(mode, board, actions, settings).view).toMatchObject(result);
  });
});

test.each(cases("depths"))("depth $depth: $name", ({ board, actions, depth, gems, result }) => {
  expect(play("delve", board, actions, { depth, gems }).view).toMatchObject(result);
});
