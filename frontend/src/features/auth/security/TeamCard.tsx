// For admins: whether staff must have a second factor, who has one, and removing a lost one.

import { useMutation } from "@tanstack/react-query";
import { Users } from "lucide-react";
import { ROLES } from "@/shared/generated/constants";
import type { TeamSecondFactor, TeamSecondFactors } from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";
import { Card } from "@/shared/ui/Card";
import { confirm } from "@/shared/ui/confirm";
import { Loaded } from "@/shared/ui/Loaded";
import { SwitchField } from "@/shared/ui/SwitchField";
import { viewer } from "@/shared/viewer";
import { requireOfStaff, resetSecondFactor, useRefresh, useTeam } from "./api";

export function TeamCard({ hasOwn }: { hasOwn: boolean }) {
  return (
    <Card title="El equipo" icon={Users}>
      <Loaded query={useTeam()} failure="No se pudo cargar el equipo">
        {(data) => (
          <>
            <Requirement {...data} hasOwn={hasOwn} />
            <ul className="divide-y divide-base-300">
              {data.team.map((one) => (
                <Row key={one.member.id} {...one} />
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Requirement({ is_required, team, hasOwn }: TeamSecondFactors & { hasOwn: boolean }) {
  const change = useMutation({
    mutationFn: requireOfStaff,
    onError: (error) => toastError("No se pudo guardar", error),
    onSettled: useRefresh(),
  });
  const lacking = team.filter((one) => !one.is_on).map((one) => one.member.display_name);

  async function toggle() {
    const question = {
      title: "¿Exigir el segundo paso?",
      description: `Quedan sin sus permisos hasta que lo activen: ${lacking.join(", ")}.`,
      confirmLabel: "Exigirlo",
    };
    if (is_required || lacking.length === 0 || (await confirm(question))) {
      change.mutate(!is_required);
    }
  }

  return (
    <SwitchField
      label="Exigir el segundo paso a todo el equipo"
      hint={hasOwn ? "Quien no lo tenga no puede usar sus permisos." : "Primero activá el tuyo."}
      className="pb-2"
      checked={change.isPending ? change.variables : is_required}
      disabled={!hasOwn || change.isPending}
      onChange={toggle}
    />
  );
}

function Row({ member, role, is_on }: TeamSecondFactor) {
  const reset = useMutation({
    mutationFn: () => resetSecondFactor(member.id),
    onSuccess: () => toast({ title: "Segundo paso quitado" }),
    onError: (error) => toastError("No se pudo quitar", error),
    onSettled: useRefresh(),
  });

  async function ask() {
    const question = {
      title: "¿Quitar su segundo paso?",
      description: `Se cierran los accesos de ${member.display_name}, que va a entrar solo con su contraseña. Confirmá en persona o por llamada que te lo pidió de verdad.`,
      confirmLabel: "Quitar",
      destructive: true,
    };
    if (await confirm(question)) reset.mutate();
  }

  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div className="min-w-0">
        <p className="truncate font-semibold">{member.display_name}</p>
        <p className="text-muted text-sm">
          {ROLES[role]} ·{" "}
          {is_on ? "Activado" : <span className="font-semibold text-error">Sin activar</span>}
        </p>
      </div>
      {is_on && member.id !== viewer()?.id && (
        <button
          type="button"
          className="btn"
          aria-label={`Quitar el segundo paso de ${member.display_name}`}
          disabled={reset.isPending}
          onClick={ask}
        >
          Quitar
        </button>
      )}
    </li>
  );
}
