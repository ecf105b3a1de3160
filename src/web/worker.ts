import { answer } from "../ui/advisor.ts";

addEventListener("message", async ({ data }) => postMessage(await answer(data)));
