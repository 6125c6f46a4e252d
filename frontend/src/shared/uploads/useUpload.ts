// One upload at a time: its limit, its progress and its failure.

import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { api } from "@/shared/api/client";
import type { UploadLimits } from "@/shared/generated/types";
import { toastError } from "@/shared/toast";
import { sendFile } from "./send-file";
import { shrinkPhoto } from "./shrink-photo";

export type UploadKind = keyof UploadLimits;

const MEGABYTE = 1024 * 1024;
const COVER_PIXELS = 1600 * 1200;

/** What the browser cannot read is sent as it is, and the server says what is wrong with it. */
async function shrinkCover(file: File) {
  const type = file.type === "image/png" ? "image/png" : "image/jpeg";
  return (await shrinkPhoto(file, COVER_PIXELS, type)) ?? file;
}

export function useUpload(kind: UploadKind, onUploaded: (url: string) => void) {
  const limits = useQuery({
    queryKey: ["upload-limits"],
    queryFn: () => api.get<UploadLimits>("/api/admin/upload-limits"),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const maxMegabytes = limits.data?.[kind].max_megabytes;
  const [percent, setPercent] = useState<number | null>(null);
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(null);

  // The form goes on changing while the file is sent.
  const deliver = useRef(onUploaded);
  useEffect(() => {
    deliver.current = onUploaded;
  });
  useEffect(() => () => running.current?.abort(), []);

  async function start(chosen: File) {
    running.current = new AbortController();
    const { signal } = running.current;
    setError(undefined);
    setPercent(0);
    try {
      const file = kind === "cover" ? await shrinkCover(chosen) : chosen;
      // A browser hides the server's refusal until it has sent the whole file, so ask first.
      const limit = limits.data?.[kind];
      if (limit && file.size > limit.max_megabytes * MEGABYTE) throw new Error(limit.refusal);
      const { url } = await sendFile(`/api/admin/${kind}-uploads`, file, {
        signal,
        onProgress: setPercent,
      });
      deliver.current(url);
    } catch (failure) {
      if (signal.aborted || !(failure instanceof Error)) return;
      setError(failure.message);
      toastError("Error", failure, failure.message);
    } finally {
      setPercent(null);
    }
  }

  return {
    maxMegabytes,
    percent,
    error,
    start,
    cancel: () => running.current?.abort(),
    clearError: () => setError(undefined),
  };
}
