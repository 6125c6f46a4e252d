import { BookOpen } from "lucide-react";
import type { StepLesson } from "@/shared/generated/types";

type Props = { lesson: StepLesson | null; compact?: boolean };

export function LessonLink({ lesson, compact }: Props) {
  if (!lesson) return null;
  return (
    <a
      href={lesson.path}
      className={
        compact
          ? "btn btn-ghost btn-circle text-primary"
          : "inline-flex min-h-11 items-center gap-2 font-medium text-primary text-sm hover:underline"
      }
    >
      <BookOpen size={18} />
      <span className={compact ? "sr-only" : ""}>Lección: {lesson.title}</span>
    </a>
  );
}
