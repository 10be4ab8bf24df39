// Serves the Auth emulator of firebase-tools without its command line, which looks for updates and reports usage.
import { Socket } from "node:net";

// It needs no outgoing connection, so an attempt at one is stopped, and fails the test.
Socket.prototype.connect = (...target) => {
  console.error("The Auth emulator tried to connect to", target);
  process.exit(1);
};
process.on("SIGTERM", () => process.exit(0));

const { createApp } = await import("firebase-tools/lib/emulator/auth/server.js");
const app = await createApp(process.argv[2]);
const server = app.listen(0, "127.0.0.1", () =>
  console.log(`Listening on 127.0.0.1:${server.address().port}`),
);
