// Sends a file with XMLHttpRequest, because `fetch` reports no upload progress.

import { errorFromAnswer, networkError } from "@/shared/api/client";
import type { Upload } from "@/shared/generated/types";
import { showEndedLogin } from "@/shared/page/ended-login";

type Options = { signal: AbortSignal; onProgress: (percent: number) => void };

export function sendFile(path: string, file: Blob, { signal, onProgress }: Options) {
  return new Promise<Upload>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", path);
    request.upload.onprogress = ({ loaded, total }) =>
      onProgress(total ? Math.round((100 * loaded) / total) : 0);
    request.onerror = () => reject(networkError());
    request.onabort = () => reject(signal.reason);
    request.onload = () => {
      if (request.status === 401) showEndedLogin();
      if (request.status !== 200)
        return reject(errorFromAnswer(request.status, request.responseText));
      try {
        resolve(JSON.parse(request.responseText));
      } catch {
        reject(networkError());
      }
    };
    signal.throwIfAborted();
    signal.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
