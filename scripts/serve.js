import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

/** Runs `goldmaze web`, and gives the address that it prints. */
export async function serve(flags = ["--port", "0"], cli = CLI) {
  const server = spawn(process.execPath, [cli, "web", "--no-open", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const [address] = /http:\S+/.exec(said) ?? [];
  if (!address) throw new Error("goldmaze web stopped without serving.");
  return { address, stop: () => server.kill() };
}
