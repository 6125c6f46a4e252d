// Follows new messages while the reader is near the bottom, and leaves them alone otherwise.

import { useCallback, useEffect, useRef, useState } from "react";

const NEAR_BOTTOM_PX = 200;
const AUTO_SCROLL_DELAY_MS = 150;
const SCROLL_IDLE_MS = 300;

/** `content` is anything that changes when the list does, or `null` while there is none. */
export function useAutoScroll(content: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  const [isNearBottom, setNearBottom] = useState(true);
  const reader = useRef({ follows: true, top: 0, scrolledUpAt: -Infinity });

  const scrollToBottom = useCallback(() => {
    reader.current.follows = true;
    setNearBottom(true);
    ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, []);

  useEffect(() => {
    if (content === null) return;
    let timer = setTimeout(function follow() {
      const idleIn = reader.current.scrolledUpAt + SCROLL_IDLE_MS - performance.now();
      if (idleIn > 0) timer = setTimeout(follow, idleIn);
      else if (reader.current.follows) scrollToBottom();
    }, AUTO_SCROLL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [content, scrollToBottom]);

  function onScroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    const isNear = list.scrollHeight - list.scrollTop - list.clientHeight <= NEAR_BOTTOM_PX;
    const wentUp = list.scrollTop < reader.current.top;
    reader.current.top = list.scrollTop;
    if (wentUp) reader.current.scrolledUpAt = performance.now();
    // A long reply moves the bottom away too, but only the reader scrolls up.
    if (isNear || wentUp) {
      reader.current.follows = isNear;
      setNearBottom(isNear);
    }
  }

  return { ref, isNearBottom, onScroll, scrollToBottom };
}
