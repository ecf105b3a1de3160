import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import open from "open";
import sirv from "sirv";
import { InputError, messageOf } from "../core/errors.ts";
import { quote, suggestion } from "../core/text.ts";
import { wholeNumber } from "./options.ts";
import { print } from "./output.ts";

const HOST = "127.0.0.1";
/** Saves belong to an address, so the fallbacks are the same few each time before the system picks any. */
const PORTS = [7457, 7458, 7459, 7460, 0];

export function addWeb(program: Command): void {
  program
    .command("web", { isDefault: true })
    .description("serve the browser game on this machine and open it (the default)")
    .option("--port <n>", `the port; left out, ${PORTS[0]} or else a free one`, wholeNumber(0, 65535))
    .option("--no-open", "do not open a browser")
    .allowExcessArguments()
    .action(async (options: { port?: number; open: boolean }, { args: [word] }: Command) => {
      if (word !== undefined) {
        const commands = program.commands.map((command) => command.name());
        throw new InputError(`There is no command ${quote(word)}. ${suggestion(word, commands)}`);
      }
      const address = await serve(options.port === undefined ? PORTS : [options.port]);
      print(`Goldmaze is at ${address}  (Ctrl+C stops it)`);
      if (options.open) await open(address).catch(() => print("No browser would open. Visit that address yourself."));
    });
}

async function serve(ports: readonly number[]): Promise<string> {
  const server = createServer(sirv(fileURLToPath(new URL("../site", import.meta.url)), { dev: true, etag: true }));
  let cause = "";
  for (const port of ports) {
    try {
      await once(server.listen(port, HOST), "listening");
      return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      cause = messageOf(error);
    }
  }
  throw new InputError(`Port ${ports[0]} cannot be used (${cause}). Choose another with --port.`);
}
