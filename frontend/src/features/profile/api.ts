import { useQuery } from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import { download } from "@/shared/api/download";
import type { AccountChanges, Profile } from "@/shared/generated/types";

export function useProfile(initialData: Profile) {
  return useQuery({
    queryKey: ["profiles", initialData.id],
    queryFn: () => api.get<Profile>(`/api/profiles/${initialData.id}`),
    initialData,
  });
}

/** One request, so that a refusal saves nothing. A `null` photo removes the saved one. */
export async function saveProfile(changes: AccountChanges, photo?: Blob | null) {
  if (photo === undefined) return api.patch("/api/me", changes);
  const bytes = new Uint8Array(photo ? await photo.arrayBuffer() : []);
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  return api.patch("/api/me", { ...changes, photo: digits.join("") });
}

export const downloadExport = (format: "json" | "csv") =>
  download(`/api/me/export?format=${format}`);
