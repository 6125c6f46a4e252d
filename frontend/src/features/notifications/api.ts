// The member's notifications, and their settings.

import {
  useInfiniteQuery,
  useMutation,
  useMutationState,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { api } from "@/shared/api/client";
import type {
  NotificationList,
  NotificationPreferences,
  NotificationPreferencesForm,
  NotificationSettings,
} from "@/shared/generated/types";
import { refreshUnreadCount } from "@/shared/page/unread-count";
import { toastError } from "@/shared/toast";

const SETTINGS = "/api/me/notification-settings";
const settingsKey = ["notification-settings"];

export function useNotifications(first: NotificationList) {
  return useInfiniteQuery({
    queryKey: ["notifications"],
    initialPageParam: undefined as number | undefined,
    initialData: { pages: [first], pageParams: [undefined] },
    queryFn: ({ pageParam: before, signal }) =>
      api.get<NotificationList>("/api/notifications", { query: { before }, signal }),
    getNextPageParam: (page) => (page.has_earlier ? page.notifications.at(-1)?.id : undefined),
  });
}

/** If it fails they stay unread, and the next visit tries again. */
export function useMarkRead() {
  return useMutation({
    mutationFn: (last_notification_id: number) =>
      api.put("/api/notifications/reading", { last_notification_id }),
    onSuccess: refreshUnreadCount,
  }).mutate;
}

/** Each change shows at once and is saved in its turn. One that fails is taken back. */
export function useSettings(initialData: NotificationSettings) {
  const client = useQueryClient();
  const { data: saved } = useQuery({
    queryKey: settingsKey,
    initialData,
    queryFn: ({ signal }) => api.get<NotificationSettings>(SETTINGS, { signal }),
  });
  const { mutate: change } = useMutation({
    mutationKey: settingsKey,
    scope: { id: SETTINGS },
    mutationFn: (form: NotificationPreferencesForm) =>
      api.patch<NotificationSettings>(SETTINGS, form),
    async onSuccess(settings) {
      await client.cancelQueries({ queryKey: settingsKey });
      client.setQueryData(settingsKey, settings);
    },
    onError: (error) => toastError("No se pudo guardar", error),
  });
  const unsaved = useMutationState({
    filters: { mutationKey: settingsKey, status: "pending" },
    select: (mutation) => mutation.state.variables as NotificationPreferencesForm,
  });
  const settings = { ...saved, preferences: unsaved.reduce(withChange, saved.preferences) };
  return { settings, change };
}

function withChange(
  preferences: NotificationPreferences,
  { turn_on = [], turn_off = [], ...rest }: NotificationPreferencesForm,
): NotificationPreferences {
  const stillOff = preferences.turned_off.filter((kind) => !turn_on.includes(kind));
  return { ...preferences, ...rest, turned_off: [...stillOff, ...turn_off] };
}

export type SettingsEditor = ReturnType<typeof useSettings>;
