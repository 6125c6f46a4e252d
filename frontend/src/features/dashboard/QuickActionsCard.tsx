import { BookOpen, ChevronRight, Compass, Dumbbell, ListChecks, MessageCircle } from "lucide-react";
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
    href: "/chat",
    icon: MessageCircle,
    label: "Preguntar al Asistente",
    detail: "Sacate una duda ahora",
  },
];

export function QuickActionsCard() {
  return (
    <Card title="Acciones Rápidas" icon={Compass}>
      <div className="-m-2">
        {ACTIONS.map(({ href, icon: Icon, label, detail }) => (
          <a
            key={href}
            href={href}
            className="flex items-center gap-3 rounded-field p-2 hover:bg-base-200"
          >
            <span className="icon-tile">
              <Icon size={20} />
            </span>
            <span className="min-w-0 flex-1">
              <span className="block font-medium">{label}</span>
              <span className="block text-muted text-sm">{detail}</span>
            </span>
            <ChevronRight size={18} className="text-muted" />
          </a>
        ))}
      </div>
    </Card>
  );
}
