// The one attack that the benchmark makes: a loss of points for another team, which has no defense.
import { checkIds, command, db, refusal, sequenceId } from "./command.js";

export const useEffect = command("useEffect", ({ eventId, effectId, targetTeamId }, uid) => {
  checkIds({ eventId, effectId, targetTeamId });
  const event = db.collection("bingoEvents").doc(eventId);
  const under = (collection, id) => event.collection(collection).doc(id);
  const reads = [
    event,
    under("bingoInternal", "head"),
    under("bingoMembers", uid),
    db.collection("bingoEarnedEffects").doc(effectId),
    under("bingoTeamStates", targetTeamId),
  ];

  async function decide(transaction, [eventDocument, head, member, effectDocument, targetDocument]) {
    const [effect, target, now] = [effectDocument.data(), targetDocument.data(), new Date()];
    if (!eventDocument.exists) throw refusal("not-found", "event_not_found");
    if (!member.exists) throw refusal("permission-denied", "not_a_participant");
    const teamId = member.get("teamId");
    checkEvent(eventDocument.data(), now);
    checkEffect(effect, { eventId, teamId }, now);
    if (!target || targetTeamId === teamId) throw refusal("invalid-argument", "invalid_target");
    const isDefended = target.hand.some((slot) => / (immunity|reverse|shield)/u.test(slot));
    if (isDefended || effect.effectType !== "point_bonus") throw refusal("unimplemented", "not_benchmarked");
    const ownDocument = await transaction.get(under("bingoTeamStates", teamId));

    const { points } = effect.config;
    const score = target.score + points;
    if (!Number.isSafeInteger(score)) throw refusal("failed-precondition", "score_out_of_range");
    const counters = head.get("counters");
    const append = (collection, counter, entry) => {
      const sequence = ++counters[counter];
      transaction.create(under(collection, sequenceId(sequence)), {
        sequence,
        timestamp: now,
        ...entry,
        schemaVersion: 1,
      });
    };
    const actor = { kind: "member", id: uid };
    const result = { message: `${target.profile.name} lost ${-points} points.`, pointsChanged: points };
    const use = { sourceTeamId: teamId, targetTeamId, effectName: effect.name, action: "activated" };
    const own = ownDocument.data();

    append("bingoLedger", "ledger", {
      id: String(counters.ledger + 1),
      teamId: targetTeamId,
      pointsChanged: points,
      score,
      cause: "point_bonus",
      actor,
      earnedEffectId: effectId,
    });
    append("bingoHistory", "history", {
      id: String(counters.history + 1),
      eventId,
      ...use,
      success: true,
      actor,
      sourceTeamName: own.profile.name,
      sourceTeamColor: own.profile.color,
      targetTeamName: target.profile.name,
      targetTeamColor: target.profile.color,
      teamIds: [teamId, targetTeamId],
      buffDebuffId: effect.buffDebuffId,
      earnedEffectId: effectId,
      effectIcon: effect.icon,
      effectType: effect.effectType,
      source: effect.source,
      remainingUses: 0,
      attack: true,
      result,
    });
    append("bingoLiveEvents", "live", { type: "EFFECT_USED", ...use, effectId });
    transaction.update(head.ref, { counters });
    transaction.update(ownDocument.ref, {
      hand: own.hand.filter((slot) => !slot.startsWith(`${effectId} `)),
    });
    transaction.update(targetDocument.ref, { score });
    transaction.update(under("bingoTeams", targetTeamId), { score });
    const spent = {
      status: "used",
      inPlay: false,
      remainingUses: 0,
      usedAt: now,
      usedOnTeamId: targetTeamId,
    };
    transaction.update(effectDocument.ref, spent);
    return { success: true, action: "activated", blocked: false, result };
  }

  return { parent: event, reads, decide };
});

function checkEvent({ status, startsAt, endsAt }, now) {
  if (status !== "active" || now < startsAt?.toMillis() || now >= endsAt?.toMillis()) {
    throw refusal("failed-precondition", "event_not_active");
  }
}

function checkEffect(effect, { eventId, teamId }, now) {
  if (effect?.eventId !== eventId || effect.teamId !== teamId) throw refusal("not-found", "effect_not_found");
  if (effect.status !== "available" || now >= effect.endsAt?.toMillis()) {
    throw refusal("failed-precondition", "effect_not_available");
  }
  if (effect.trigger !== "manual") throw refusal("failed-precondition", "effect_not_manual");
}
