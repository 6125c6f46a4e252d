import type { ManagedClass, ManagedWeeklyClass } from "@/shared/generated/types";
import { EditConflict } from "@/shared/ui/EditConflict";
import { FormError, SubmitButton } from "@/shared/ui/fields";
import { StickyActions } from "@/shared/ui/StickyActions";
import { DetailLines } from "./DetailLines";
import { nameOf, weeklyNameOf } from "./words";

type Props = {
  form: { error?: string; isSubmitting: boolean };
  label: string;
  /** What another coach saved meanwhile. Once it has been shown, saving replaces it. */
  theirs?: ManagedClass | ManagedWeeklyClass;
};

/** The end of a class's form. */
export function SaveActions({ form, label, theirs }: Props) {
  return (
    <>
      {theirs ? (
        <EditConflict subject="esta clase">
          <p className="font-medium">
            {"weekday" in theirs ? weeklyNameOf(theirs) : nameOf(theirs)}
          </p>
          <DetailLines details={theirs} withLimits />
        </EditConflict>
      ) : (
        <FormError message={form.error} />
      )}
      <StickyActions>
        <SubmitButton busy={form.isSubmitting}>
          {theirs ? "Guardar mi versión" : label}
        </SubmitButton>
      </StickyActions>
    </>
  );
}
