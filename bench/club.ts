// A seeded club in a temporary folder, and the binary that serves it.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../tests/browser/support/process.ts";

export type Athlete = {
  token: string;
  enrollment_id: number;
  attempt: number;
  session_ids: number[];
};

/** No backup starts in the middle of a round, and one member may write as fast as is measured. */
const UNHINDERED = { VALKA_BACKUPS_KEPT: "0", VALKA_WRITES_PER_MINUTE: "1000000" };

export class Club {
  readonly folder = mkdtempSync(join(tmpdir(), "valka-bench-"));
  readonly admin: string;
  readonly athletes: Athlete[];
  readonly password: string;
  url = "";
  readonly #binary: string;
  #server?: ChildProcess;

  constructor(binary: string, members: number, seeding: string[] = []) {
    this.#binary = binary;
    process.once("exit", () => this.close());
    const printed = this.task("seed_demo", `members:${members}`, "logins:logins.json", ...seeding);
    this.password = printed.trim().split(" ").at(-1) ?? "";
    const logins: { admin: string; athletes: Athlete[] } = JSON.parse(
      readFileSync(join(this.folder, "logins.json"), "utf8"),
    );
    this.admin = logins.admin;
    this.athletes = logins.athletes;
  }

  task(...words: string[]): string {
    const options = { cwd: this.folder, env: {}, encoding: "utf8" } as const;
    return execFileSync(this.#binary, ["task", ...words], options);
  }

  /** As in production, with a line of JSON logged for each request. */
  async start(settings: Record<string, string> = {}): Promise<void> {
    const port = await freePort();
    const log = openSync(join(this.folder, "log"), "a");
    this.url = `http://127.0.0.1:${port}`;
    const server = spawn(this.#binary, ["start"], {
      cwd: this.folder,
      env: { PORT: String(port), LOCO_ENV: "production", ...UNHINDERED, ...settings },
      stdio: ["ignore", log, "inherit"],
    });
    this.#server = server;
    while (!(await fetch(`${this.url}/_ping`).catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error("The server did not start.");
      await sleep(50);
    }
  }

  async stop(): Promise<void> {
    if (!this.#server) return;
    const exited = once(this.#server, "exit");
    this.#server.kill("SIGTERM");
    await exited;
  }

  /** Only while the server is stopped. */
  execute(sql: string): void {
    const database = new DatabaseSync(join(this.folder, "data/valka.sqlite"));
    database.exec(sql);
    database.close();
  }

  close(): void {
    this.#server?.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** The most resident memory since the last call, in MB. */
  peakMemory(): number {
    const folder = `/proc/${this.#server?.pid}`;
    const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`${folder}/status`, "utf8"))?.[1];
    writeFileSync(`${folder}/clear_refs`, "5");
    return (Number(kilobytes) * 1024) / 1e6;
  }

  count(rows: string, ...values: string[]): number {
    const database = new DatabaseSync(join(this.folder, "data/valka.sqlite"), { readOnly: true });
    try {
      return Number(database.prepare(`SELECT count(*) AS n FROM ${rows}`).get(...values)?.n);
    } finally {
      database.close();
    }
  }

  countPaid(completions: number[]): number {
    const paid = "points = 50 AND completion_id IN (SELECT value FROM json_each(?))";
    return this.count(`points_ledger WHERE ${paid}`, JSON.stringify(completions));
  }

  async jobsDone(): Promise<void> {
    while (this.count("outbox_jobs WHERE due_at IS NOT NULL") > 0) await sleep(20);
  }
}
