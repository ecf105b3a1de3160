import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import open from "open";
import sirv from "sirv";
import { InputError, messageOf } from "../core/errors.ts";
import { quote, suggestion } from "../core/text.ts";
import { isSource, SOURCES } from "./files.ts";
import { fragmentFor, HOME } from "./link.ts";
import { wholeNumber } from "./options.ts";
import { print, warn } from "./output.ts";

/** Saves belong to an address, so the fallbacks are the same few each time before the system picks any. */
const PORTS = [...[0, 1, 2, 3].map((above) => Number(HOME.port) + above), 0];

interface WebOptions {
  readonly port?: number;
  readonly open: boolean;
}

export function addWeb(program: Command): void {
  program
    .command("web", { isDefault: true })
    .description("serve the browser game on this machine and open it (the default)")
    .argument("[file]", SOURCES)
    .option("--port <n>", `the port; left out, ${PORTS[0]} or else a free one`, wholeNumber(0, 65535))
    .option("--no-open", "do not open a browser")
    .hook("preAction", ({ args: [word] }) => {
      if (word === undefined || isSource(word) || program.args[0] === "web") return;
      const commands = program.commands.map((command) => command.name());
      throw new InputError(`There is no command ${quote(word)}. ${suggestion(word, commands)}`);
    })
    .allowExcessArguments()
    .action(async (source: string | undefined, options: WebOptions, { args }: Command) => {
      if (args.length > 1) throw new InputError("web takes one file. Put several in a folder, and name that.");
      const fragment = source === undefined ? "" : await fragmentFor(source, {});
      if (fragment !== undefined) await show(fragment, options);
    });
}

/** Serves the page, and opens it with this at the end of its address. */
async function show(fragment: string, options: WebOptions): Promise<void> {
  const address = (await serve(options.port === undefined ? PORTS : [options.port])) + fragment;
  print(`Goldmaze is at ${address}  (Ctrl+C stops it)`);
  if (options.open && !(await opens(address))) warn("No browser would open. Visit that address yourself.");
}

/** The system's opener starts well enough with no browser, and tells only by how it ends. */
async function opens(address: string): Promise<boolean> {
  try {
    const opener = await open(address);
    if (opener.exitCode === null) await once(opener, "exit");
    return opener.exitCode === 0;
  } catch {
    return false;
  }
}

async function serve(ports: readonly number[]): Promise<string> {
  const site = sirv(fileURLToPath(new URL("../site", import.meta.url)), { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The files are small, so each is sent whole, as HTTP allows. sirv throws on a range that runs backwards.
    delete request.headers.range;
    site(request, response);
  });
  let cause = "";
  for (const port of ports) {
    try {
      await once(server.listen(port, HOME.hostname), "listening");
      return `http://${HOME.hostname}:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      cause = messageOf(error);
    }
  }
  throw new InputError(`Port ${ports[0]} cannot be used (${cause}). Choose another with --port.`);
}
