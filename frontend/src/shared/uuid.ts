/** A version 4 UUID. `crypto.randomUUID` is missing on a club's plain-http address. */
export function newUuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(30));
  const digits = Array.from(bytes, (byte) => (byte % 16).toString(16)).join("");
  return digits.replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, "$1-$2-4$3-8$4-$5");
}
