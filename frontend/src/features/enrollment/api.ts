// The routes for starting, rescheduling, finishing and leaving a program.

import { api } from "@/shared/api/client";
import type {
  Enrollment,
  LeaveForm,
  NewEnrollment,
  ScheduleChange,
} from "@/shared/generated/types";

export const enroll = (enrollment: NewEnrollment) =>
  api.post<Enrollment>("/api/enrollments", enrollment);
export const reschedule = (id: number, change: ScheduleChange) =>
  api.patch<Enrollment>(`/api/enrollments/${id}`, change);
export const leave = (id: number, survey: LeaveForm) =>
  api.post<Enrollment>(`/api/enrollments/${id}/cancellation`, survey);
export const finish = (id: number) => api.post<Enrollment>(`/api/enrollments/${id}/finish`);
