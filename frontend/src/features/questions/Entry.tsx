import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { formatDate } from "@/shared/dates";
import { FormError } from "@/shared/ui/fields";
import { LoadMore } from "@/shared/ui/LoadMore";
import { RenderedMarkdown } from "@/shared/ui/RenderedMarkdown";

type Props = { question: string; html: string; date: string; children: ReactNode };

/** A question with its answer folded away. The children are its actions. */
export function Entry({ question, html, date, children }: Props) {
  const titleId = useId();
  return (
    <article aria-labelledby={titleId} className="panel">
      <p className="eyebrow">{formatDate(date)}</p>
      <h2 id={titleId} className="wrap-anywhere mt-1 whitespace-pre-line font-semibold text-lg">
        {question}
      </h2>
      <details>
        <summary className="cursor-pointer py-3 text-muted text-sm">Ver la respuesta</summary>
        <RenderedMarkdown html={html} className="mb-4 rounded-field bg-base-200 p-4" />
      </details>
      <div className="flex flex-wrap gap-2">{children}</div>
    </article>
  );
}

export function OlderEntries({ list }: { list: UseInfiniteQueryResult }) {
  return (
    <>
      <FormError message={list.error?.message} />
      <LoadMore pages={list} />
    </>
  );
}
