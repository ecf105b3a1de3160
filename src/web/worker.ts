import { answer } from "../ui/advisor.ts";

self.onmessage = async ({ data }) => postMessage(await answer(data));
