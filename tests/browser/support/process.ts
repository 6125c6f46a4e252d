// Starts a program on a free port and stops it again.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Resolves once `readyUrl` answers. `withChildren` stops what the program started too. */
export async function startProcess(
  command: string[],
  env: NodeJS.ProcessEnv,
  readyUrl: string,
  { withChildren = false } = {},
) {
  const [program = "", ...args] = command;
  const child = spawn(program, args, { env, detached: withChildren });
  let output = "";
  let running = true;
  const record = (chunk: unknown) => {
    output += String(chunk);
  };
  child.stdout.on("data", record);
  child.stderr.on("data", record);
  child.on("error", record);
  const ended = new Promise((resolve) => child.on("close", resolve)).then(() => {
    running = false;
  });

  while (!(await fetch(readyUrl).catch(() => undefined))?.ok) {
    if (!running) throw new Error(`${program} stopped before it was ready:\n${output}`);
    await sleep(100);
  }
  return {
    output: () => output,
    async stop() {
      if (withChildren && running && child.pid) process.kill(-child.pid, "SIGTERM");
      else child.kill("SIGKILL");
      await ended;
    },
  };
}
