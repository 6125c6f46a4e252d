// Keeps a member's one workout in progress on the device, the same in every tab.

import { createDeviceStore, type DeviceStore } from "@/shared/device-store";
import type { Draft } from "./draft";

export type DraftStore = DeviceStore<Draft>;

export const createDraftStore = (memberId: string) =>
  createDeviceStore<Draft>(`workout:${memberId}`);
