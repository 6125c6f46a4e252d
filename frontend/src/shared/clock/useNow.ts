import { useEffect, useReducer } from "react";

const TICK_MS = 250;

/** The time, read afresh on each draw. Ticks only ask for a draw, so missed ones cost nothing. */
export function useNow() {
  const [, redraw] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
