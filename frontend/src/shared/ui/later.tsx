import { type ComponentType, lazy, Suspense } from "react";

/** A part whose code loads after the first paint. Without signal the screen does without it. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Nothing: ComponentType<Props> = () => null;
  const Card = lazy(async () => ({ default: await load().catch(() => Nothing) }));
  return (props: Props) => (
    <Suspense>
      <Card {...props} />
    </Suspense>
  );
}
