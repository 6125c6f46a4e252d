// A club's database, read and copied behind the server's back.

import { execFile } from "node:child_process";
import { closeSync, cpSync, fsyncSync, openSync } from "node:fs";
import { basename, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { promisify } from "node:util";

export type Database = {
  name: string;
  /** What points the binary at it. */
  settings: Record<string, string>;
  /** Empty, or as a copy of that of the club in another folder. */
  create(original?: string): Promise<void>;
  /** The first value of a query. */
  number(sql: string): Promise<number>;
  execute(sql: string): Promise<void>;
};

export function sqliteIn(folder: string): Database {
  const file = join(folder, "data/valka.sqlite");
  function using<Result>(readOnly: boolean, use: (database: DatabaseSync) => Result) {
    const database = new DatabaseSync(file, { readOnly });
    try {
      database.exec("PRAGMA busy_timeout = 30000");
      return use(database);
    } finally {
      database.close();
    }
  }
  return {
    name: "SQLite",
    settings: {},
    async create(original) {
      if (!original) return;
      cpSync(join(original, "data"), join(folder, "data"), { recursive: true });
      // Or the first commit would wait for the whole copy to reach the disk.
      const copy = openSync(file, "r");
      fsyncSync(copy);
      closeSync(copy);
    },
    number: async (sql) =>
      using(true, (it) => Number(Object.values(it.prepare(sql).get() ?? {})[0])),
    execute: async (sql) => using(false, (it) => it.exec(sql)),
  };
}

/** On the server of `bin/lib/with-postgres`, which drops everything when it ends. */
export function postgresFor(folder: string): Database {
  const { VALKA_TEST_POSTGRES_URL: server, POSTGRES_BIN: programs } = process.env;
  if (!server || !programs) throw new Error("Run it through bin/bench, which starts PostgreSQL.");
  const url = new URL(basename(folder), server).href;
  const psql = async (database: string, sql: string) => {
    const flags = ["--no-psqlrc", "--tuples-only", "--set", "ON_ERROR_STOP=1"];
    const running = promisify(execFile)(join(programs, "psql"), [...flags, database]);
    running.child.stdin?.end(sql);
    return (await running).stdout;
  };
  return {
    name: "PostgreSQL with fsync off",
    settings: { DATABASE_URL: url },
    async create(original) {
      const template = original ? basename(original) : "template1";
      await psql(server, `CREATE DATABASE "${basename(folder)}" TEMPLATE "${template}"`);
      // In service, autovacuum would long since have gathered the planner's statistics.
      if (original) await psql(url, "VACUUM ANALYZE");
    },
    number: async (sql) => Number.parseFloat(await psql(url, sql)),
    execute: async (sql) => void (await psql(url, sql)),
  };
}
