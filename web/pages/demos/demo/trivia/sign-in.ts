import { PowerupsClient } from "powerups-client";
import { connectAs } from "../../../shared/connect.js";
import { byPlayer, PLAYER_IDS, type PlayerId } from "./game/rules.js";

/**
 * Each player signs in and calls the functions as themselves, but all listen over the referee's connection to
 * Firestore. A browser allows six connections to the emulator over all its tabs, and one each would use up five.
 */
export async function signIn(): Promise<{
  referee: PowerupsClient;
  players: Record<PlayerId, PowerupsClient>;
}> {
  const [referee, ...signedIn] = await Promise.all([
    connectAs("quizmaster", { admin: true }),
    ...PLAYER_IDS.map((id) => connectAs(id)),
  ]);
  const players = byPlayer((id) => {
    const { app } = signedIn[PLAYER_IDS.indexOf(id)] as PowerupsClient;
    return new PowerupsClient(app, { url: location.origin, firestore: referee.firestore });
  });
  return { referee, players };
}
