/** Shows HTML that the server made from Markdown, such as `reply_html`. Never give it other HTML. */
export function RenderedMarkdown({ html, className = "" }: { html: string; className?: string }) {
  return (
    <div
      className={`rich-text rendered-markdown ${className}`}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
