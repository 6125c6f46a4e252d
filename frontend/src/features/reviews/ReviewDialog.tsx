import { Star } from "lucide-react";
import type { ProgramReview, ReviewForm } from "@/shared/generated/types";
import { useForm } from "@/shared/hooks/useForm";
import { navigate } from "@/shared/navigate";
import { countOf } from "@/shared/numbers";
import { Dialog, DialogActions } from "@/shared/ui/Dialog";
import { FormError, SubmitButton, TextArea } from "@/shared/ui/fields";
import { saveReview } from "./api";

type Props = { programId: number; review: ProgramReview | null; onClose: () => void };

export function ReviewDialog({ programId, review, onClose }: Props) {
  const form = useForm<ReviewForm>({
    initial: { rating: review?.rating ?? null, comment: review?.comment ?? "" },
    validate: (domain, values) => domain.checkReview(values),
    async submit(values) {
      await saveReview(programId, values);
      await navigate(location.pathname, { title: "Reseña guardada" });
    },
  });
  const rating = form.values.rating ?? 0;

  return (
    <Dialog
      title="Tu reseña"
      description="La ve cualquiera que visite el programa, con tu nombre y tu foto."
      keepOnOutsideClick
      onClose={onClose}
    >
      <form noValidate onSubmit={form.onSubmit} className="grid gap-4">
        <fieldset aria-label="Puntaje" className="flex justify-center">
          {[1, 2, 3, 4, 5].map((stars) => (
            <label
              key={stars}
              className="relative rounded-field p-2 text-primary has-focus-visible:outline-2"
            >
              <input
                type="radio"
                name="rating"
                aria-label={countOf(stars, "estrella", "estrellas")}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
                checked={rating === stars}
                onChange={() => form.set("rating", stars)}
              />
              <Star size={36} fill={stars <= rating ? "currentColor" : "none"} />
            </label>
          ))}
        </fieldset>
        <TextArea label="Comentario (opcional)" rows={4} {...form.field("comment")} />
        <FormError message={form.errors.rating ?? form.error} />
        <DialogActions>
          <SubmitButton busy={form.isSubmitting}>Guardar reseña</SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}
