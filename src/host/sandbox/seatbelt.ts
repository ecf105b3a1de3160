// macOS: the system refuses all that a profile does not allow. Of the rules that fit, the last decides.

import { after, type Cell, LIMIT_FILES, type Sandbox } from "./sandbox.ts";
import { changesIn } from "./sight.ts";
import { groupOf } from "./usage.ts";

const PROFILE = `
(version 1)
(deny default)
(allow process-exec process-fork)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
; The machine's make and size, but not kern.procargs2, which gives another process's environment.
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.version" "kern.hostname" "kern.argmax" "kern.maxfilesperproc" "kern.usrstack64" "vm.loadavg"))
; Java asks about the processor by writing.
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
; Python's multiprocessing locks with these.
(allow ipc-posix-sem)
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))`;

export const seatbelt: Sandbox = {
  async enclose(command, room, { layers }): Promise<Cell> {
    const changes = changesIn(layers);
    // Paths go in as parameters, so that no name can be taken for a rule.
    const parameters = [`ROOM=${room.folder}`, ...changes.map(({ path }, nth) => `PATH${nth}=${path}`)];
    const profile = [
      PROFILE,
      ...changes.map(({ isShown }, nth) => `(${isShown ? "allow" : "deny"} file-read* (subpath (param "PATH${nth}")))`),
      // A path can be followed only if each folder and link on the way can be looked up.
      "(allow file-read-metadata)",
      '(allow file-read* file-write* (subpath (param "ROOM")))',
    ].join("\n");
    const sandboxExec = ["/usr/bin/sandbox-exec", "-p", profile, ...parameters.flatMap((each) => ["-D", each])];
    return {
      command: { ...command, words: [...sandboxExec, ...after(LIMIT_FILES), ...command.words] },
      processes: groupOf,
      writablePaths: () => [room.folder],
    };
  },
};
