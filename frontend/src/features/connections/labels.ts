import type { SourceApp } from "@/shared/generated/types";
import { countOf } from "@/shared/numbers";

export const APP_NAMES: Record<SourceApp, string> = { hevy: "Hevy", strong: "Strong" };

export const workoutsLabel = (count: number) => countOf(count, "entrenamiento", "entrenamientos");

export const setsLabel = (count: number) => countOf(count, "serie", "series");
