// Places dated values in a box, for line charts.

export type Point = { date: string; value: number };
export type Range = { min: number; max: number };

export function rangeOf(values: number[]): Range {
  return { min: Math.min(...values), max: Math.max(...values) };
}

/** Percentages from the top left corner. Where nothing varies, points sit in the middle. */
export function plot(points: Point[], values = rangeOf(points.map((point) => point.value))) {
  const times = rangeOf(points.map((point) => Date.parse(point.date)));
  return points.map((point) => ({
    x: percent(Date.parse(point.date), times),
    y: 100 - percent(point.value, values),
  }));
}

function percent(value: number, { min, max }: Range) {
  return max === min ? 50 : ((value - min) / (max - min)) * 100;
}
