// A page with every powerup element, for the browser tests. Its address says who plays what, and where.
import { initializeApp } from "firebase/app";
import { connectAuthEmulator, initializeAuth, signInWithCustomToken } from "firebase/auth";
import { connectFirestoreEmulator, getFirestore } from "firebase/firestore";
import { PowerupsClient } from "powerups-client";
import { PowerupGame } from "powerups-client/powerups";
import { powerupWording } from "powerups-client/powerups/elements";
import "powerups-client/powerups/rewards";

const { emulator, gameId, uid, names, shows } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
const app = initializeApp({ projectId: emulator.projectId, apiKey: "local" });
const auth = initializeAuth(app);
connectAuthEmulator(auth, `http://${emulator.auth}`, { disableWarnings: true });
const [host, port] = emulator.firestore.split(":");
connectFirestoreEmulator(getFirestore(app), host, Number(port));
await signInWithCustomToken(auth, JSON.stringify({ uid }));
const game = new PowerupGame(new PowerupsClient(app, { url: `http://${emulator.functions}` }), gameId);

/** Adds to a list that outlasts a reload. */
function note(list, entry) {
  sessionStorage.setItem(list, JSON.stringify([...JSON.parse(sessionStorage.getItem(list) ?? "[]"), entry]));
}

for (const playerId of shows) {
  const peep = Object.assign(document.createElement("powerup-peep"), { playerId });
  peep.addEventListener("powerup-board", ({ detail }) => (peep.textContent = detail.board));
  document.querySelector("#boards").append(peep);
}
for (const element of document.querySelectorAll("main *")) {
  if (element.localName.startsWith("powerup-")) Object.assign(element, { game, names });
}
for (const type of ["powerup-effect-start", "powerup-effect-end"]) {
  addEventListener(type, ({ detail }) => note("events", `${type} ${detail.id}`));
}
addEventListener("powerup-won", ({ detail }) =>
  note("wins", `${detail.period ?? detail.reason} ${Object.keys(detail.granted)}`),
);
addEventListener(
  "powerup-hint",
  ({ target, detail }) => detail.answer && (target.textContent = detail.answer),
);

game.onMove(({ board, applied }) => note("counted", `${board} ${applied.map(({ id }) => id)}`));

function answer() {
  game.move(`${uid}’s answer`).then(
    ({ applied }) => note("moves", applied.map(({ id }) => id).join()),
    ({ reason }) => note("moves", reason),
  );
}
document.querySelector("#answer").addEventListener("click", answer);
document
  .querySelector("#own")
  .addEventListener("click", () => document.querySelector("powerup-button").use("freeze"));
Object.assign(window, { game, powerupWording });

// As in a real game, the page's own listener comes later than those of the elements.
await game.loadBoard().catch(() => {});
game.onUse(({ playerId, id, outcome, reachesMe }) =>
  note("uses", `${playerId} ${id} ${outcome} ${reachesMe}`),
);
