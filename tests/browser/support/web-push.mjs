// Reads a push as a push service and a browser would, with none of the server's code.

import { createECDH, createPublicKey, verify } from "node:crypto";
import ece from "http_ece";

/** The browser of the example in RFC 8291, section 5. */
export const KEYS = {
  p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
  auth: "BTBZMqHH6r4Tts7J_aSIgg",
};
const PRIVATE_KEY = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";

const bytes = (text) => Buffer.from(text, "base64url");

export function decrypt(body) {
  const privateKey = createECDH("prime256v1");
  privateKey.setPrivateKey(bytes(PRIVATE_KEY));
  return ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret: KEYS.auth }).toString();
}

/** The key and the claims of an `Authorization` header (RFC 8292). Throws unless it is signed. */
export function verifyVapid(authorization) {
  const [, header, claims, signature, key] = authorization.match(
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/,
  );
  const coordinate = (start) => bytes(key).toString("base64url", start, start + 32);
  const jwk = { kty: "EC", crv: "P-256", x: coordinate(1), y: coordinate(33) };
  const signer = { key: createPublicKey({ key: jwk, format: "jwk" }), dsaEncoding: "ieee-p1363" };
  const isSigned = verify("sha256", Buffer.from(`${header}.${claims}`), signer, bytes(signature));
  if (!isSigned || JSON.parse(bytes(header)).alg !== "ES256") throw new Error("not signed");
  return { key, ...JSON.parse(bytes(claims)) };
}
