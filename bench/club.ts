// A club in a temporary folder, and the binary that serves it.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../tests/browser/support/process.ts";
import { type Database, postgresFor, sqliteIn } from "./databases.ts";
import type { Options } from "./options.ts";

export type Athlete = {
  token: string;
  enrollment_id: number;
  attempt: number;
  session_ids: number[];
};
export type Request = { path: string; token?: string; method?: string; body?: string };

/** No backup starts in the middle of a round, and one member may write as fast as is measured. */
const UNHINDERED = { VALKA_BACKUPS_KEPT: "0", VALKA_WRITES_PER_MINUTE: "1000000" };
const JOBS_POLL_MS = 20;
const JOBS_GIVE_UP_MS = 600_000;

const root = mkdtempSync(join(tmpdir(), "valka-bench-"));
const servers = new Set<ChildProcess>();
process.once("exit", () => {
  for (const server of servers) server.kill("SIGKILL");
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
});

export class Club {
  readonly folder = mkdtempSync(join(root, "club"));
  readonly database: Database;
  admin = "";
  athletes: Athlete[] = [];
  /** Of those who were seeded last. */
  password = "";
  url = "";
  readonly #binary: string;
  #server?: ChildProcess;

  constructor({ binary, postgres }: Options) {
    this.#binary = binary;
    this.database = (postgres ? postgresFor : sqliteIn)(this.folder);
  }

  get title(): string {
    return `${this.athletes.length} members on ${this.database.name}`;
  }

  async copyFrom({ folder, admin, athletes, password }: Club): Promise<void> {
    await this.database.create(folder);
    Object.assign(this, { admin, athletes: structuredClone(athletes), password });
  }

  /** Takes `seed_demo`'s arguments, and gives the athletes that it added. */
  seed(...words: string[]): Athlete[] {
    const options = { cwd: this.folder, env: this.database.settings, encoding: "utf8" } as const;
    const task = ["task", "seed_demo", "logins:logins.json", ...words];
    this.password = execFileSync(this.#binary, task, options).trim().split(" ").at(-1) ?? "";
    const logins: { admin: string; athletes: Athlete[] } = JSON.parse(
      readFileSync(join(this.folder, "logins.json"), "utf8"),
    );
    this.admin = logins.admin;
    return logins.athletes;
  }

  /** One with so many completions and no sets, who is not among `athletes`. */
  addAthlete(sessions: number): Athlete {
    const [athlete] = this.seed("members:1", `sessions:${sessions}`, "logged:0", "veteran_every:0");
    if (!athlete) throw new Error("seed_demo made no athlete.");
    return athlete;
  }

  /** As in production, with a line of JSON logged for each request. */
  async start(settings: Record<string, string> = {}): Promise<void> {
    const port = await freePort();
    const log = openSync(join(this.folder, "log"), "a");
    const env = { PORT: String(port), LOCO_ENV: "production", ...UNHINDERED };
    this.url = `http://127.0.0.1:${port}`;
    const server = spawn(this.#binary, ["start"], {
      cwd: this.folder,
      env: { ...env, ...this.database.settings, ...settings },
      stdio: ["ignore", log, "inherit"],
    });
    this.#server = server;
    servers.add(server.once("exit", () => servers.delete(server)));
    while (!(await fetch(`${this.url}/_ping`).catch(() => undefined))) {
      if (!servers.has(server)) throw new Error("The server did not start.");
      await sleep(50);
    }
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (!this.#server || !servers.has(this.#server)) return;
    const exited = once(this.#server, "exit");
    this.#server.kill(signal);
    await exited;
  }

  async close(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Fails on a refusal, and on a redirection. */
  async send({ token, method = "GET", path, body }: Request): Promise<string> {
    const cookie = token && { cookie: `valka_login=${token}` };
    const headers = { "content-type": "application/json", ...cookie };
    const response = await fetch(this.url + path, { method, headers, body, redirect: "manual" });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
    return text;
  }

  async json<Answer>(request: Request): Promise<Answer> {
    return JSON.parse(await this.send(request));
  }

  /** The resident memory now, in MB. */
  memory(): number {
    return this.#status("VmRSS");
  }

  /** The part of that which is mapped files, chiefly the binary. The system can take it back. */
  mappedMemory(): number {
    return this.#status("RssFile");
  }

  /** The most resident memory since the last call, in MB. */
  peakMemory(): number {
    const peak = this.#status("VmHWM");
    writeFileSync(`/proc/${this.#server?.pid}/clear_refs`, "5");
    return peak;
  }

  #status(field: string): number {
    const status = readFileSync(`/proc/${this.#server?.pid}/status`, "utf8");
    return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
  }

  count(rows: string): Promise<number> {
    return this.database.number(`SELECT count(*) FROM ${rows}`);
  }

  async jobsDone(): Promise<void> {
    const start = performance.now();
    for (;;) {
      const metrics = await this.send({ token: this.admin, path: "/metrics" });
      const waiting = [...metrics.matchAll(/^valka_jobs_waiting\{.*\} (\d+)/gm)];
      if (waiting.length > 0 && waiting.every(([, jobs]) => jobs === "0")) return;
      if (performance.now() - start > JOBS_GIVE_UP_MS) throw new Error("The jobs did not end.");
      await sleep(JOBS_POLL_MS);
    }
  }
}
