import { expect, test } from "./game.js";

test("after a wrong call, a lesson does not say that the monster is asleep", async ({ game }) => {
  await game.open();
  await game.button("Teach me").click();
  await game.keys("s d d d d d d w");
  await game.button("Next lesson").click();
  await expect(game.messages).toContainText("2/5");
  await game.keys("c d d d 2");
  await expect(game.messages).toContainText("A call. A call was wrong");
  await game.keys("u 1");
  await expect(game.messages).toContainText("Caught asleep");
});
