import { api } from "@/shared/api/client";
import type { ProgramReview, ReviewForm } from "@/shared/generated/types";

/** A member has one review per program, so this creates it or replaces it. */
export const saveReview = (programId: number, review: ReviewForm) =>
  api.put<ProgramReview>(`/api/programs/${programId}/review`, review);
