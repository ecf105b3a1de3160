import { InputError } from "../core/errors.ts";
import type { StartWorker } from "../ui/remote-advisor.ts";
import workerUrl from "./worker.ts?chunk-url";

export const startWorker: StartWorker = (onAnswer, onFailure) => {
  const worker = new Worker(workerUrl, { type: "module" });
  worker.onmessage = ({ data }) => onAnswer(data);
  worker.onerror = () => onFailure(new InputError("Part of the game did not load. Check the connection, then reload."));
  return worker;
};
