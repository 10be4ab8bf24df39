export { PowerupsClient, type ClientOptions } from "./client.js";
export { ServerClock, type Clock } from "./clock.js";
export { PowerupsError, type Failure } from "./errors.js";
export type { OwnPowerups } from "./ids.js";
export { watchDocument, watchQuery, type Observer, type Stored } from "./live.js";
export type { OperationName, Refusal, Reply, Request, Schemas } from "./operations.js";
export { Store, type Readable, type Stop } from "./store.js";
export { newRequestId } from "./unanswered.js";
