export { PowerupsError, type Failure } from "../client/errors.js";
export type { OwnPowerups } from "../client/ids.js";
export type { OperationName, Refusal, Reply, Request, Schemas } from "../client/operations.js";
export type { GoogleCredentials } from "./google-sign-in.js";
export { PowerupsServer, type ServerOptions } from "./server.js";
