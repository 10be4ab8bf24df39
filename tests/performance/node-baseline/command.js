import { createHash, randomUUID } from "node:crypto";
import { initializeApp } from "firebase-admin/app";
import { getFirestore, Timestamp } from "firebase-admin/firestore";
import { HttpsError, onCall } from "firebase-functions/v2/https";

initializeApp();
export const db = getFirestore();

const RECEIPT_LIFETIME_MS = 14 * 86_400_000;

export const refusal = (code, reason, details) => new HttpsError(code, reason, { reason, ...details });
export const sequenceId = (sequence) => String(sequence).padStart(12, "0");
const hash = (text) => createHash("sha256").update(text).digest("base64url");

export function checkIds(ids) {
  for (const [field, id] of Object.entries(ids)) {
    if (typeof id !== "string" || !/^[^/]{1,128}$/u.test(id)) {
      throw refusal("invalid-argument", "invalid_argument", { field });
    }
  }
}

/**
 * A callable that runs in a transaction and leaves a receipt. `plan(data, uid)` gives the document that the command
 * belongs to, the documents to read along with the receipt in one call, and `decide(transaction, snapshots)`.
 */
export function command(operation, plan) {
  return onCall(async ({ auth, data }) => {
    if (!auth) throw refusal("unauthenticated", "sign_in_required");
    const { requestId = randomUUID(), ...content } = data ?? {};
    checkIds({ requestId });
    const { parent, reads, decide } = plan(content, auth.uid);
    const receipt = parent.collection("powerupReceipts").doc(`r${hash(`${auth.uid}\n${requestId}`)}`);
    const contentHash = hash(JSON.stringify(content, Object.keys(content).sort()));

    return db.runTransaction(async (transaction) => {
      const [earlier, ...snapshots] = await transaction.getAll(receipt, ...reads);
      if (earlier.exists) {
        if (earlier.get("contentHash") !== contentHash)
          throw refusal("invalid-argument", "request_id_reused");
        return JSON.parse(earlier.get("reply"));
      }
      const reply = await decide(transaction, snapshots);
      const expireAt = Timestamp.fromMillis(Date.now() + RECEIPT_LIFETIME_MS);
      transaction.create(receipt, {
        operation,
        contentHash,
        reply: JSON.stringify(reply),
        schemaVersion: 1,
        expireAt,
      });
      return reply;
    });
  });
}
