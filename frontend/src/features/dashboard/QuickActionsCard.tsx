import {
  BookOpen,
  Compass,
  Dumbbell,
  ListChecks,
  MessageCircle,
  Signpost,
  Users,
} from "lucide-react";
import { Card } from "@/shared/ui/Card";

const ACTIONS = [
  {
    href: "/library",
    icon: BookOpen,
    label: "Acceso a Biblioteca",
    detail: "Técnica y rutinas de movilidad",
  },
  {
    href: "/programs",
    icon: Dumbbell,
    label: "Explorar Programas",
    detail: "Encontrá tu próximo desafío",
  },
  {
    href: "/workouts",
    icon: ListChecks,
    label: "Mis Entrenamientos",
    detail: "Revisá y corregí tus series",
  },
  {
    href: "/friends/activity",
    icon: Users,
    label: "Actividad de Amigos",
    detail: "Mirá qué entrenaron y aplaudí",
  },
  {
    href: "/chat",
    icon: MessageCircle,
    label: "Preguntar al Asistente",
    detail: "Sacate una duda ahora",
  },
  {
    href: "/start",
    icon: Signpost,
    label: "Mi Nivel, Equipo y Días",
    detail: "Mirá qué programa te conviene",
  },
];

export function QuickActionsCard() {
  return (
    <Card title="Acciones Rápidas" icon={Compass}>
      <div className="grid grid-cols-2 gap-1.5">
        {ACTIONS.map(({ href, icon: Icon, label, detail }) => (
          <a
            key={href}
            href={href}
            className="flex min-h-13 items-center gap-2 rounded-field bg-base-200 px-2.5 py-2 text-sm leading-tight last:odd:col-span-2 hover:bg-base-300 sm:gap-3"
          >
            <Icon size={20} className="text-primary" />
            <span className="min-w-0">
              <span className="block font-medium">{label}</span>
              <span className="block text-muted max-sm:hidden">{detail}</span>
            </span>
          </a>
        ))}
      </div>
    </Card>
  );
}
