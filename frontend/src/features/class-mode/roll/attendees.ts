// Who is on the coach's list: those expected, and whoever else was tapped.

import type { ClassPack, Roll, RollName, RollPerson } from "@/shared/generated/types";
import type { Tap } from "@/shared/offline/classes/outbox";
import { folded } from "./merge";

/** Of someone who was not expected, the phone may have only the name. */
export type Member = RollName & Partial<RollPerson>;

export type Attendee = {
  /** A member's id. */
  key: string;
  name: string;
  /** Undefined until someone taps them. */
  isPresent: boolean | undefined;
  /** A guest has none. */
  member?: Member;
};

export const guestKey = (name: string) => `guest:${folded(name)}`;

/** In the pack's order, and then the walk-ins as they came, so that no face moves at a tap. */
export function attendeesOf(pack: ClassPack, found: Member[], roll: Roll): Attendee[] {
  const marks = new Map(roll.marks.map((mark) => [mark.member_id, mark.is_present]));
  const expected = new Set(pack.people.map(({ id }) => id));
  const walkIns = [...marks.keys()]
    .filter((id) => !expected.has(id))
    .map((id): Member => {
      const isThem = (member: Member) => member.id === id;
      const unnamed = { id, name: "Alumno", username: null, steps: {} };
      return found.find(isThem) ?? pack.others.find(isThem) ?? unnamed;
    });
  return [
    ...[...pack.people, ...walkIns].map((member) => ({
      key: member.id,
      name: member.name,
      isPresent: marks.get(member.id),
      member,
    })),
    ...roll.guests.map(({ name, is_present }) => ({
      key: guestKey(name),
      name,
      isPresent: is_present,
    })),
  ];
}

export function markOf(
  { name, member }: Pick<Attendee, "name" | "member">,
  is_present: boolean,
): Tap {
  const at = new Date().toISOString();
  return member
    ? { list: "marks", item: { member_id: member.id, is_present, at } }
    : { list: "guests", item: { name, is_present, at } };
}

/** Each word typed begins a word of the name or the username. */
export function searchMembers(members: Member[], typed: string) {
  const wanted = folded(typed).split(" ");
  return members.filter(({ name, username }) => {
    const words = ` ${folded(`${name} ${username ?? ""}`)}`;
    return wanted.every((word) => words.includes(` ${word}`));
  });
}
