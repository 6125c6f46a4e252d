// What the session card says when it has no exercises to show.

import { Hourglass, ListChecks, Moon, Trophy } from "lucide-react";
import { EmptyState } from "@/shared/ui/states";

export function RestDay({ onTrain }: { onTrain?: () => void }) {
  return (
    <EmptyState
      icon={Moon}
      title="¡Día de Descanso Activo!"
      description="Hoy no te toca entrenar. Caminá, estirá y dormí bien: la fuerza también se gana descansando."
    >
      <a href="/library" className="btn btn-primary">
        Ver rutinas de movilidad
      </a>
      {onTrain && (
        <button type="button" className="btn btn-outline" onClick={onTrain}>
          Entrenar igual
        </button>
      )}
    </EmptyState>
  );
}

export function ProgramFinished() {
  return (
    <EmptyState
      icon={Trophy}
      title="¡Programa Completado!"
      description="Llegaste al final, y ya está entre tus logros. ¿Vamos por el siguiente?"
    >
      <a href="/programs" className="btn btn-primary">
        Explorar nuevos programas
      </a>
    </EmptyState>
  );
}

export function InPreparation() {
  return (
    <EmptyState
      icon={Hourglass}
      title="Vuelve pronto"
      description="Esta sesión está en preparación."
    />
  );
}

export function NothingSelected() {
  return <EmptyState icon={ListChecks} title="Selecciona una sesión para ver los detalles." />;
}
