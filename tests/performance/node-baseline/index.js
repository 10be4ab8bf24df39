// The functions that a Firebase developer would write in place of Powerups, for the benchmark to measure it against.
// Plain Express serves them. Cloud Functions' own framework wraps each call in a domain, which doubles its CPU time.
import express from "express";
import { activatePowerup } from "./activate-powerup.js";
import { useEffect } from "./use-effect.js";

express()
  .use(express.json())
  .post("/activatePowerup", activatePowerup)
  .post("/useEffect", useEffect)
  .listen(process.env.PORT, "127.0.0.1");
