import { BadgeCheck, Pencil, Plus } from "lucide-react";
import { memo } from "react";
import type { RollResult, SeenConfirmation } from "@/shared/generated/types";
import { describeMark } from "@/shared/sets";
import { Avatar } from "@/shared/ui/Avatar";
import type { Member } from "../roll/attendees";
import { PainBadge } from "../roll/Face";
import { describeResult } from "./words";

export type Opened = { key: string; result?: RollResult };

type Props = {
  member: Member;
  results: RollResult[];
  confirmations: SeenConfirmation[];
  onOpen: (opened: Opened) => void;
};

/** Its lists are made anew for each draw, so they are compared by what they hold. */
const isSame = (one: Props, other: Props) =>
  one.member === other.member &&
  JSON.stringify([one.results, one.confirmations]) ===
    JSON.stringify([other.results, other.confirmations]);

export const ResultRow = memo(function ResultRow({
  member,
  results,
  confirmations,
  onOpen,
}: Props) {
  const { id: key, name } = member;
  return (
    <li className="rounded-box border border-base-300 bg-base-100 [contain-intrinsic-block-size:auto_3.75rem] [content-visibility:auto]">
      <button
        type="button"
        className="flex w-full cursor-pointer items-center gap-3 rounded-box p-2 text-left -outline-offset-2"
        onClick={() => onOpen({ key })}
      >
        <Avatar name={name} photoUrl={member.photo_url} />
        <span className="sr-only">Anotar a</span>{" "}
        <span className="min-w-0 flex-1 truncate font-semibold">{name}</span>
        {member.pain && <PainBadge />}
        <span className="icon-tile rounded-full">
          <Plus />
        </span>
      </button>
      {results.map((result) => (
        <button
          key={result.id}
          type="button"
          className="flex min-h-11 w-full cursor-pointer items-center gap-2 border-base-300 border-t px-3 py-1 text-left text-sm -outline-offset-2"
          onClick={() => onOpen({ key, result })}
        >
          <span className="sr-only">Corregir:</span>
          <span className="min-w-0 flex-1">{describeResult(result)}</span>
          <Pencil size={16} className="mr-2.5 text-muted" />
        </button>
      ))}
      {confirmations.map(({ name: what, value, unit }, index) => (
        <p key={index} className="flex gap-1.5 px-3 pb-2 font-medium text-sm text-success">
          <BadgeCheck size={18} />
          {value && unit
            ? `Récord confirmado: ${what}, ${describeMark(value, unit)}`
            : `Escalón confirmado: ${what}`}
        </p>
      ))}
    </li>
  );
}, isSame);
