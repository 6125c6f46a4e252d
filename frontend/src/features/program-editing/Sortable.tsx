// A list whose items move by their handle, with a mouse, a finger or the keyboard.

import {
  type Announcements,
  closestCorners,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import { GripVertical } from "lucide-react";
import type { ReactNode } from "react";

const INSTRUCTIONS = {
  draggable:
    "Presioná Espacio para levantar, las flechas para mover, Espacio para soltar y Escape para cancelar.",
};

type ListProps = {
  items: { id: number }[];
  onReorder: (ids: number[]) => void;
  className?: string;
  children: ReactNode;
};

export function SortableList({ items, onReorder, className, children }: ListProps) {
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, {
      coordinateGetter: sortableKeyboardCoordinates,
      scrollBehavior: "auto",
    }),
  );
  const ids = items.map(({ id }) => id);
  const indexOf = (id: UniqueIdentifier) => ids.indexOf(Number(id));
  const place = (id: UniqueIdentifier) => `posición ${indexOf(id) + 1} de ${ids.length}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Levantaste la ${place(active.id)}.`,
    onDragOver: ({ over }) => (over ? `Sobre la ${place(over.id)}.` : undefined),
    onDragEnd: ({ over }) => (over ? `Quedó en la ${place(over.id)}.` : "No se movió."),
    onDragCancel: () => "No se movió.",
  };

  function drop({ active, over }: DragEndEvent) {
    if (over && over.id !== active.id)
      onReorder(arrayMove(ids, indexOf(active.id), indexOf(over.id)));
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCorners}
      accessibility={{ announcements, screenReaderInstructions: INSTRUCTIONS }}
      onDragEnd={drop}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol className={className}>{children}</ol>
      </SortableContext>
    </DndContext>
  );
}

type ItemProps = {
  id: number;
  name: string;
  className?: string;
  children: (handle: ReactNode) => ReactNode;
};

export function SortableItem({ id, name, className = "", children }: ItemProps) {
  const item = useSortable({ id, attributes: { roleDescription: "se puede reordenar" } });
  return (
    <li
      ref={item.setNodeRef}
      aria-label={name}
      className={`${className} ${item.isDragging ? "relative z-10 shadow-2xl ring-2 ring-primary" : ""}`}
      style={{
        transform: item.transform ? `translateY(${item.transform.y}px)` : undefined,
        transition: item.transition,
      }}
    >
      {children(
        <button
          ref={item.setActivatorNodeRef}
          type="button"
          aria-label={`Mover ${name}`}
          className="btn btn-ghost btn-square cursor-grab touch-none text-muted"
          {...item.attributes}
          {...item.listeners}
        >
          <GripVertical size={20} />
        </button>,
      )}
    </li>
  );
}
