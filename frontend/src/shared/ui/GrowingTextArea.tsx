import { type ComponentProps, useEffect, useRef } from "react";

/** As tall as its text, from `rows` up to its `max-height`. Older Safari has no `field-sizing`. */
export function GrowingTextArea(area: ComponentProps<"textarea">) {
  const ref = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const box = ref.current;
    if (!box) return;
    box.style.height = "auto";
    if (area.value)
      box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }, [area.value]);
  return <textarea ref={ref} {...area} />;
}
