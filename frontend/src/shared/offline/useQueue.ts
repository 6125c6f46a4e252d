import { useEffect, useState } from "react";
import { type QueuedCompletion, readQueue, watchQueue } from "./queue";

/** The member's queue as any tab changes it; `null` until it has been read. */
export function useQueue(memberId: string) {
  const [queue, setQueue] = useState<QueuedCompletion[] | null>(null);
  useEffect(() => {
    let latest = 0;
    async function read() {
      const turn = ++latest;
      const entries = await readQueue(memberId).catch(() => null);
      if (turn === latest) setQueue((previous) => entries ?? previous ?? []);
    }
    void read();
    return watchQueue(read);
  }, [memberId]);
  return queue;
}
