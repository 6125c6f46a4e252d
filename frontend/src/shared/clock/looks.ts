/** A clock's colour says from afar whether to work or to rest. */
export const LOOKS = {
  countdown: { name: "Preparate", colours: "bg-base-200" },
  work: { name: "¡Dale!", colours: "bg-primary text-primary-content" },
  rest: { name: "Descanso", colours: "bg-success text-success-content" },
  paused: { name: "En pausa", colours: "bg-base-200" },
};
