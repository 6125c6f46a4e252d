[% set one = singular.pascal %]
[% set names = [field.name.snake for field in fields if field.kind.name == "string" and field.required] %]
[% set shown = [field for field in fields if field.name.snake not in names[:1] ] %]
import { Pencil, Trash2 } from "lucide-react";
[% if "date" in kinds or "timestamp" in kinds %]
import { [% if "date" in kinds %]formatDate, [% endif %][% if "timestamp" in kinds %]formatDateTime[% endif %] } from "@/shared/dates";
[% endif %]
import type { Managed[[ one ]] } from "@/shared/generated/types";
[% if "int" in own_kinds or "big_int" in own_kinds or "float" in own_kinds %]
import { formatNumber } from "@/shared/numbers";
[% endif %]
import { confirm } from "@/shared/ui/confirm";
import { useDelete[[ one ]] } from "./api";

export function [[ one ]]Item({ item, onEdit }: { item: Managed[[ one ]]; onEdit: () => void }) {
  const deletion = useDelete[[ one ]]();
  const name = [% if names %]item.[[ names | first ]][% else %]`N.º ${item.id}`[% endif %];
  const facts = [
    [% if names %]
    ["N.º", item.id],
    [% endif %]
    [% for field in shown %]
    [% set value = "item." ~ field.name.snake %]
    [% if field.kind.name == "bool" %]
    ["[[ field.label ]]", [[ value ]] ? "Sí" : "No"],
    [% elif field.parent or field.kind.name in ["string", "text", "uuid"] %]
    ["[[ field.label ]]", [[ value ]] ],
    [% else %]
    ["[[ field.label ]]", [% if not field.required %][[ value ]] === null ? null : [% endif %][% if field.kind.name == "date" %]formatDate[% elif field.kind.name == "timestamp" %]formatDateTime[% else %]formatNumber[% endif %]([[ value ]])],
    [% endif %]
    [% endfor %]
  ].filter(([, value]) => value !== null);

  async function remove() {
    const confirmed = await confirm({
      title: `¿Eliminar «${name}»?`,
      description: "No se puede deshacer.",
      confirmLabel: "Eliminar",
      destructive: true,
    });
    if (confirmed) deletion.mutate(item.id);
  }

  return (
    <li className="p-4">
      <div className="flex items-center gap-1">
        <h2 className="wrap-anywhere min-w-0 flex-1 font-semibold text-lg">{name}</h2>
        <button type="button" aria-label={`Editar ${name}`} className="btn btn-ghost btn-circle" onClick={onEdit}>
          <Pencil size={18} />
        </button>
        <button type="button" aria-label={`Eliminar ${name}`} className="btn btn-ghost btn-circle" disabled={deletion.isPending} onClick={remove}>
          <Trash2 size={18} />
        </button>
      </div>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2 text-sm lg:grid-cols-4">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt className="text-muted">{label}</dt>
            <dd className="wrap-anywhere line-clamp-3">{value}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
