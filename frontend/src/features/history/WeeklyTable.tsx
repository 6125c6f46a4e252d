import { Medal } from "lucide-react";
import type { WeeklyPlace } from "@/shared/generated/types";
import { formatNumber } from "@/shared/numbers";
import { Avatar } from "@/shared/ui/Avatar";
import { Card } from "@/shared/ui/Card";
import { viewer } from "@/shared/viewer";

export function WeeklyTable({ places }: { places: WeeklyPlace[] }) {
  return (
    <Card title="Tabla semanal" icon={Medal}>
      <p className="-mt-2 mb-3 text-muted text-sm">
        Tus puntos y los de tus amigos, de lunes a domingo.
      </p>
      <ol>
        {places.map(({ member, rank, points }) => (
          <li key={member.id}>
            <a
              href={`/profile/${member.id}`}
              className={`flex items-center gap-3 rounded-field px-3 py-2 ${member.id === viewer()?.id ? "bg-base-200" : ""}`}
            >
              <span className="display min-w-5 text-2xl text-muted">{rank}</span>
              <Avatar name={member.display_name} photoUrl={member.photo_url} />
              <span className="min-w-0 flex-1 truncate font-medium">{member.display_name}</span>
              <span className="display text-2xl">{formatNumber(points)}</span>
            </a>
          </li>
        ))}
      </ol>
      {places.length === 1 && (
        <a href="/profile#friends" className="btn btn-outline mt-4 w-full">
          Buscar amigos
        </a>
      )}
    </Card>
  );
}
