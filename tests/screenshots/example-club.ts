// The made-up club of the pictures, built through the API on the starter programs.

import type { Member } from "../browser/support/fixtures";

export const PROGRAM = "Fuerza en barra y paralelas";

/** Each one's best set of pull-ups, which spreads them over the ladder. */
const ATHLETES = { Ana: 8, Bruno: 0, Carla: 8, Diego: 0, Elena: 3, Facundo: 0, Gabriela: 3 };

export async function findProgram({ api }: Member, name = PROGRAM) {
  const { programs } = await api("GET", "/api/admin/class-choices");
  return programs.find((program) => program.name === name);
}

export async function joinAthletes(admin: Member, member: (name: string) => Promise<Member>) {
  const program = await findProgram(admin);
  const athletes: Member[] = [];
  for (const [name, value] of Object.entries(ATHLETES)) {
    const athlete = await member(name);
    await athlete.enrol(program.id);
    if (value)
      await athlete.api("POST", "/api/records", { type: "Dominadas", value, unit: "reps" });
    athletes.push(athlete);
  }
  return athletes;
}

/** Tuesdays and Thursdays at 19:00. Gives the first class, which has not begun at any hour. */
export async function writeTimetable(coach: Member) {
  const { today } = await coach.api("GET", "/api/admin/classes");
  const { sessions } = await findProgram(coach);
  await coach.api("POST", "/api/admin/weekly-classes", {
    title: "Barras",
    place: "Plaza de Deportes",
    weekdays: ["Tue", "Thu"],
    time: "19:00",
    minutes: 60,
    from: new Date(Date.parse(today) + 86_400_000).toISOString().slice(0, 10),
    capacity: 12,
    coach_id: coach.id,
    session_id: sessions[0].id,
  });
  return (await coach.api("GET", "/api/admin/classes")).classes[0];
}
