import { BookOpen, Plus } from "lucide-react";
import { useState } from "react";
import type { Lesson, LessonCategory, Library } from "@/shared/generated/types";
import { PageHeader } from "@/shared/ui/PageHeader";
import { EmptyState, ErrorState } from "@/shared/ui/states";
import { useLibrary } from "./api";
import { CategoryDialog } from "./CategoryDialog";
import { CategoryGroup } from "./CategoryGroup";
import { LessonDialog } from "./LessonDialog";

type Editing =
  | { form: "category"; category?: LessonCategory }
  | { form: "lesson"; categoryId: number; lesson?: Lesson };

export function AdminLibrary(first: Library) {
  const library = useLibrary(first);
  const { categories } = library.data;
  const [editing, setEditing] = useState<Editing>();
  const close = () => setEditing(undefined);

  return (
    <>
      <PageHeader
        title="Gestionar Biblioteca"
        subtitle="Categorías y lecciones, abiertas a todo el mundo."
        back={{ href: "/admin", label: "Administración" }}
      >
        <button
          type="button"
          className="btn btn-primary"
          onClick={() => setEditing({ form: "category" })}
        >
          <Plus size={18} /> Nueva Categoría
        </button>
      </PageHeader>
      {library.isError && (
        <ErrorState title="No se pudo cargar la biblioteca." onRetry={library.refetch} />
      )}
      {categories.length === 0 && (
        <div className="panel">
          <EmptyState
            icon={BookOpen}
            title="Todavía no hay categorías"
            description="Creá la primera para empezar a sumar lecciones."
          />
        </div>
      )}
      <div className="space-y-4">
        {categories.map((category) => (
          <CategoryGroup
            key={category.id}
            category={category}
            onEdit={() => setEditing({ form: "category", category })}
            onEditLesson={(lesson) =>
              setEditing({ form: "lesson", categoryId: category.id, lesson })
            }
          />
        ))}
      </div>
      {editing?.form === "category" && (
        <CategoryDialog
          category={editing.category}
          nextOrder={categories.length + 1}
          onClose={close}
        />
      )}
      {editing?.form === "lesson" && (
        <LessonDialog
          lesson={editing.lesson}
          categoryId={editing.categoryId}
          categories={categories}
          onClose={close}
        />
      )}
    </>
  );
}
