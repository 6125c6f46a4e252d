import { useMutation } from "@tanstack/react-query";
import { Eye, EyeOff, Star } from "lucide-react";
import { formatDate } from "@/shared/dates";
import type { ManagedReview } from "@/shared/generated/types";
import { toast, toastError } from "@/shared/toast";
import { Avatar } from "@/shared/ui/Avatar";
import { setReviewHidden } from "./api";

export function ReviewRow({ review }: { review: ManagedReview }) {
  const { author, hidden } = review;
  const visibility = useMutation({
    mutationFn: (hide: boolean) => setReviewHidden(review.id, hide),
    onSuccess: (_, hide) => toast({ title: hide ? "Reseña oculta." : "Reseña visible." }),
    onError: (error) => toastError("Error", error),
  });

  return (
    <li className="flex flex-wrap items-start gap-3 p-4">
      <Avatar name={author.display_name} photoUrl={author.photo_url} />
      <div className="min-w-0 flex-1 basis-48 text-sm">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="min-w-0 font-semibold text-base">{author.display_name}</span>
          <span className="flex items-center gap-1">
            <Star size={14} fill="currentColor" className="text-primary" /> {review.rating} de 5
          </span>
          {hidden && <span className="badge badge-warning badge-sm">Oculta</span>}
        </p>
        <p className="text-muted">
          {review.program_name} · {formatDate(review.updated_at)}
        </p>
        {review.comment && <p className="mt-2 whitespace-pre-line">{review.comment}</p>}
      </div>
      <button
        type="button"
        className="btn btn-outline btn-sm"
        disabled={visibility.isPending}
        onClick={() => visibility.mutate(!hidden)}
      >
        {hidden ? <Eye size={16} /> : <EyeOff size={16} />} {hidden ? "Mostrar" : "Ocultar"}
      </button>
    </li>
  );
}
