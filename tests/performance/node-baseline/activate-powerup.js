import { checkIds, command, db, refusal, sequenceId } from "./command.js";

const endOf = ({ startedAt, durationMs }) =>
  durationMs === null ? Infinity : startedAt.toMillis() + durationMs;

export const activatePowerup = command("activatePowerup", ({ gameId, powerupId: id }, uid) => {
  checkIds({ gameId });
  if (!["hint", "fog", "peep"].includes(id)) {
    throw refusal("invalid-argument", "invalid_argument", { field: "powerupId" });
  }
  const game = db.collection("games").doc(gameId);
  const reads = ["powerupState", `players/${uid}/powerups`, "sharedPowerups"].map((path) =>
    game.collection(path).doc("current"),
  );

  function decide(transaction, [stateDocument, seatDocument, poolDocument]) {
    const [state, seat, now] = [stateDocument.data(), seatDocument.data(), new Date()];
    if (!state) throw refusal("not-found", "game_not_found");
    if (!seat || seat.standing === "removed") throw refusal("permission-denied", "not_a_player");
    if (state.status !== "running") throw refusal("failed-precondition", "game_not_running");
    if (seat.activePowerup && now < endOf(seat.activePowerup)) {
      throw refusal("failed-precondition", "powerup_already_active");
    }
    const held = seat.inventory ?? poolDocument.get("inventory");
    if (held[id] === 0) throw refusal("failed-precondition", "powerup_unavailable");

    const inventory = { ...held, [id]: held[id] - 1 };
    const sequence = state.sequence + 1;
    const hintDuration = state.rules.hint.lifetime === "instant" ? 0 : null;
    const durationMs = id === "hint" ? hintDuration : state.rules.durationsMs[id];
    const powerup = { id, startedAt: now, durationMs, sequence };
    const effects = state.effects.filter((effect) => now < endOf(effect));
    if (durationMs) effects.push({ playerId: uid, ...powerup });

    transaction.update(stateDocument.ref, { sequence, effects });
    transaction.update(seatDocument.ref, {
      inventory: seat.inventory && inventory,
      activePowerup: durationMs === 0 ? null : powerup,
      lastUsedAt: now,
    });
    if (!seat.inventory) transaction.update(poolDocument.ref, { inventory });
    const entry = { sequence, at: now, actor: uid, action: "activated", playerId: uid, powerup, inventory };
    transaction.create(game.collection("powerupHistory").doc(sequenceId(sequence)), {
      ...entry,
      schemaVersion: 1,
    });
    const serverTime = now.toISOString();
    return { powerup: { ...powerup, startedAt: serverTime }, inventory, serverTime };
  }

  return { parent: game, reads, decide };
});
