import { ClipboardCheck } from "lucide-react";
import type { ManagedClass } from "@/shared/generated/types";
import { restoreClass } from "./api";
import { WhatsAppButton } from "./CancelledDialog";
import { ClassMenu } from "./ClassMenu";
import { DetailLines } from "./DetailLines";
import type { ListProps } from "./dialogs";
import { RestoreButton } from "./RestoreButton";
import { attendance, nameOf } from "./words";

export function ClassRow({ item, timetable, onOpen }: ListProps & { item: ManagedClass }) {
  const { id, cancellation, is_over } = item;
  const isNow = item.date === timetable.today && !is_over;
  return (
    <li aria-label={nameOf(item)} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3">
      <div className="flex min-w-56 flex-[999] gap-3">
        <p
          className={`display w-16 flex-none text-3xl ${cancellation ? "text-muted line-through" : ""}`}
        >
          {item.time}
        </p>
        <div className="wrap-anywhere min-w-0 flex-1">
          <p className="font-semibold">{item.title}</p>
          <DetailLines details={item} />
          {item.own_changes && (
            <p className="text-muted text-sm">Distinto en esta fecha: {item.own_changes}</p>
          )}
          <p className={`font-medium text-sm ${cancellation ? "text-error" : ""}`}>
            {cancellation ? `Cancelada: ${cancellation.reason}` : attendance(item)}
          </p>
        </div>
      </div>
      <div className="flex flex-auto justify-end gap-2 *:whitespace-nowrap">
        {!cancellation && (
          <a
            href={`/admin/classes/${id}/mode`}
            className={`btn flex-1 ${isNow ? "btn-primary" : ""}`}
          >
            <ClipboardCheck size={18} /> Modo clase
          </a>
        )}
        {!cancellation && !is_over && (
          <button
            type="button"
            className="btn flex-1"
            onClick={() => onOpen({ kind: "cancel", opened: item })}
          >
            Cancelar
          </button>
        )}
        {cancellation && !is_over && (
          <>
            <WhatsAppButton message={cancellation.message} className="flex-1 px-2" />
            <RestoreButton name={nameOf(item)} restore={() => restoreClass(id)} />
          </>
        )}
        <ClassMenu item={item} timetable={timetable} onOpen={onOpen} />
      </div>
    </li>
  );
}
