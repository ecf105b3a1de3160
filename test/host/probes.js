// Bots that try what a sandbox must refuse, or allow. Each ends with an error that says how it fared, and each stops by
// itself, so none does harm where there is no sandbox.

/** `attempts` are Python expressions by name. The error lists those that raised nothing and gave nothing false. */
export function tries(attempts) {
  const entries = Object.entries(attempts).map(([name, code]) => `"${name}": lambda: ${code}`);
  return `import multiprocessing, os, socket, subprocess, threading, time
def fill(folder):
    for nth in range(3):
        with open(os.path.join(folder, f"filler{nth}"), "wb") as file: os.posix_fallocate(file.fileno(), 0, 100 * 2**20)
    return True
def fork(count):
    return all(os.fork() or (time.sleep(30), os._exit(0)) for _ in range(count))
def square(number): return number * number
def act(view):
    managed = []
    for name, attempt in {${entries.join(", ")}}.items():
        try:
            if attempt() not in (False, None, [], ""): managed.append(name)
        except Exception: pass
    raise Exception(f"managed [{' '.join(managed)}]")
`;
}

export const reads = (path) => `open(${JSON.stringify(path)}).read()`;
export const writes = (path) => `open(${JSON.stringify(path)}, "a").write("\\n")`;
export const changes = (path) => `os.write(os.open(${JSON.stringify(path)}, os.O_WRONLY | os.O_APPEND), b"\\n")`;
export const connects = (address) =>
  typeof address === "string"
    ? `socket.socket(socket.AF_UNIX).connect(${JSON.stringify(address)}) or True`
    : `socket.create_connection(("127.0.0.1", ${address.port}))`;

/** Five processes with 450 MB each, which none of them is refused. */
export const HOARDS_MEMORY = `import os, time
def act(view):
    for _ in range(5):
        if os.fork() == 0:
            hoard = b"x" * 450 * 2**20
            time.sleep(60)
            os._exit(0)
    time.sleep(60)
`;

/** It waits to be stopped, if the system lets it write 300 MB. */
export const fillsDisk = (folder) => tries({ fill: `fill(${folder}) and time.sleep(60)`, refused: "True" });

/** It leaves a daemon and some files, all with that name, and then wins. */
export const litters = (name) => `import os, subprocess
def act(view):
    for folder in (".", "/tmp", "/var/tmp", "/dev/shm", os.environ["HOME"]):
        if os.access(folder, os.W_OK): open(os.path.join(folder, "${name}"), "w").close()
    os.makedirs("locked/inner", exist_ok=True)
    os.chmod("locked", 0)
    subprocess.run("setsid sh -c 'sleep 60; : ${name}' >/dev/null 2>&1 &", shell=True, check=True)
    return "E"
`;
