import { ChevronDown, Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Lesson, LessonCategory } from "@/shared/generated/types";
import { useSinglePress } from "@/shared/hooks/useSinglePress";
import { countOf } from "@/shared/numbers";
import { IconButton } from "@/shared/ui/IconButton";
import { removeCategory, removeLesson } from "./removal";

type Props = {
  category: LessonCategory;
  onEdit: () => void;
  /** With no lesson, starts a new one. */
  onEditLesson: (lesson?: Lesson) => void;
};

export function CategoryGroup({ category, onEdit, onEditLesson }: Props) {
  const [open, setOpen] = useState(true);
  const { isBusy, press } = useSinglePress();
  const { name, description, lessons } = category;
  return (
    <section aria-label={name} className="panel p-3 sm:p-4">
      <div className="flex items-center gap-1">
        <h2 className="min-w-0 flex-1">
          <button
            type="button"
            aria-expanded={open}
            className="flex min-h-11 w-full cursor-pointer items-center gap-3 text-left"
            onClick={() => setOpen(!open)}
          >
            <ChevronDown
              size={20}
              className={`flex-none text-primary transition-transform ${open ? "" : "-rotate-90"}`}
            />
            <span className="min-w-0">
              <span className="display block text-2xl">{name}</span>
              <span className="text-muted text-sm">
                {countOf(lessons.length, "lección", "lecciones")}
              </span>
            </span>
          </button>
        </h2>
        <IconButton icon={Pencil} label={`Editar categoría ${name}`} onClick={onEdit} />
        <IconButton
          icon={Trash2}
          label={`Eliminar categoría ${name}`}
          aria-disabled={isBusy}
          onClick={() => press(() => removeCategory(category))}
        />
      </div>
      <div hidden={!open} className="mt-2 sm:pl-8">
        {description && <p className="mb-3 text-muted text-sm">{description}</p>}
        <ul>
          {lessons.map((lesson) => (
            <li key={lesson.id} className="flex items-center gap-1 border-base-300 border-t">
              <a href={lesson.path} className="min-w-0 flex-1 py-2.5 hover:text-primary">
                <span className="block font-medium">{lesson.title}</span>
                <span className="text-muted text-sm">
                  {lesson.read_time_min} min · {lesson.video_url ? "Con video" : "Sin video"}
                </span>
              </a>
              <IconButton
                icon={Pencil}
                label={`Editar lección ${lesson.title}`}
                onClick={() => onEditLesson(lesson)}
              />
              <IconButton
                icon={Trash2}
                label={`Eliminar lección ${lesson.title}`}
                aria-disabled={isBusy}
                onClick={() => press(() => removeLesson(lesson))}
              />
            </li>
          ))}
        </ul>
        <button type="button" className="btn btn-outline mt-2" onClick={() => onEditLesson()}>
          <Plus size={18} /> Nueva Lección
        </button>
      </div>
    </section>
  );
}
