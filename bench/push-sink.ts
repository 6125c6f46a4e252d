// A push service on loopback that accepts every message and counts it. It has its own thread, so
// that it delays none of the requests being timed.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

export async function startPushSink() {
  const counter = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = new Worker(new URL(import.meta.url), { workerData: counter });
  const [port] = await once(worker, "message");
  worker.unref();
  return { origin: `http://127.0.0.1:${port}`, received: () => Atomics.load(counter, 0) };
}

if (!isMainThread) {
  const server = createServer((request, response) => {
    request.resume().on("end", () => {
      Atomics.add(workerData as Int32Array, 0, 1);
      response.writeHead(201).end();
    });
  });
  server.listen(0, "127.0.0.1", () => {
    parentPort?.postMessage((server.address() as AddressInfo).port);
  });
}
