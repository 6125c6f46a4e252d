import { api } from "@/shared/api/client";
import type { NewEvent } from "@/shared/generated/types";

/** Adds one to the club's anonymous count. Nothing waits for it, and a failure is of no interest. */
export function countVideoPlay() {
  api.post("/api/events", { event: "play_video" } satisfies NewEvent).catch(() => {});
}
