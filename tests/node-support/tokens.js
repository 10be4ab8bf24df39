const base64 = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

/** A token as emulators take them. */
export const unsignedJwt = (claims) => `${base64({ alg: "none", typ: "JWT" })}.${base64(claims)}.`;
