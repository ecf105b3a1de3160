import { answer } from "../ui/advisor.ts";

// Not a listener: some browsers run this file again when a later download imports it.
self.onmessage = async ({ data }) => postMessage(await answer(data));
