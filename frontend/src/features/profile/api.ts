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

export const changeAccount = (changes: AccountChanges) => api.patch("/api/me", changes);

/** `null` removes the photo. */
export const changeAvatar = (photo: File | null) =>
  photo ? api.put("/api/me/avatar", photo) : api.delete("/api/me/avatar");

export const downloadExport = (format: "json" | "csv") =>
  download(`/api/me/export?format=${format}`);
