// Numbers as they are written in Uruguay.

const format = new Intl.NumberFormat("es-UY", { maximumFractionDigits: 2 });

/** `1.250,5` */
export function formatNumber(value: number) {
  return format.format(value);
}

/** `1 sesión`, `3 sesiones` */
export function countOf(count: number, one: string, many: string) {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
