import { CloudCheck, WifiOff } from "lucide-react";

export function OfflineNote() {
  return (
    <p
      role="status"
      className="mb-5 flex gap-2.5 rounded-field bg-warning/10 p-3 font-medium text-sm text-warning"
    >
      <WifiOff size={20} /> Estás sin conexión. Podés entrenar igual: se envía cuando vuelva la
      señal.
    </p>
  );
}

export function SavedNote() {
  return (
    <p className="mt-5 flex justify-center gap-2 text-muted text-sm">
      <CloudCheck size={20} /> Listo para entrenar sin conexión
    </p>
  );
}
