// Another site's page in a frame that cannot navigate or interrupt ours.

import { useEffect, useEffectEvent, useRef, useState } from "react";

const LOAD_TIMEOUT_MS = 20_000;
// A player needs its own origin's storage. That origin is never ours: our pages refuse framing.
const SANDBOX = "allow-scripts allow-same-origin allow-presentation";

type Props = {
  src: string;
  title: string;
  knownSite?: boolean;
  takesFocus?: boolean;

  /** A press inside the frame, which is all that a page can learn of its playback. */
  onEnter: () => void;
  onFailure: () => void;
};

export function EmbeddedFrame({ src, title, knownSite, takesFocus, onEnter, onFailure }: Props) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [loaded, setLoaded] = useState(false);
  const fail = useEffectEvent(onFailure);

  // A frame has no error event, so failure is foreseen or timed.
  useEffect(() => {
    if (loaded) return;
    const isMixedContent = location.protocol === "https:" && src.startsWith("http:");
    if (!navigator.onLine || isMixedContent) return fail();
    const timer = setTimeout(() => fail(), LOAD_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [loaded, src]);

  useEffect(() => {
    const check = () => document.activeElement === frame.current && onEnter();
    window.addEventListener("blur", check);
    return () => window.removeEventListener("blur", check);
  }, [onEnter]);

  useEffect(() => {
    if (takesFocus) frame.current?.focus();
  }, [takesFocus]);

  return (
    <iframe
      ref={frame}
      src={src}
      title={title}
      className="size-full"
      sandbox={knownSite ? `${SANDBOX} allow-popups allow-popups-to-escape-sandbox` : SANDBOX}
      allow={knownSite ? "autoplay; encrypted-media; fullscreen; picture-in-picture" : "fullscreen"}
      // YouTube refuses to play without a Referer.
      referrerPolicy={knownSite ? "strict-origin-when-cross-origin" : "no-referrer"}
      onLoad={() => setLoaded(true)}
    />
  );
}
