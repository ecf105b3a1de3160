import { wrap } from "comlink";
import { InputError } from "../core/errors.ts";
import type { Advisor } from "../ui/advisor.ts";
import workerUrl from "./worker.ts?chunk-url";

/** The advisor, in a worker, so that dealing and solving never hold up a key press. */
export function remoteAdvisor(): Advisor {
  const worker = new Worker(workerUrl, { type: "module" });
  const remote = wrap<Advisor>(worker);
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new InputError("Part of the game did not load. Check the connection, then reload."));
  });
  // An error loses its class on the way from the worker, but keeps its name.
  const answer = <T>(asked: Promise<T>): Promise<T> =>
    Promise.race([asked, failed]).catch((error: Error) => {
      throw error.name === "InputError" ? new InputError(error.message) : error;
    });
  return {
    deal: (...wish) => answer(remote.deal(...wish)),
    hint: (view) => answer(remote.hint(view)),
    lastRisk: (...line) => answer(remote.lastRisk(...line)),
    review: (...line) => answer(remote.review(...line)),
  };
}
