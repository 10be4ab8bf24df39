import { ServerClock } from "powerups-client";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const DEVICE_TIME = Date.parse("2026-01-01T12:00:00Z");
const SERVER_TIME = Date.parse("2026-06-01T08:00:00Z");

beforeEach(() => void vi.useFakeTimers({ now: DEVICE_TIME }));
afterEach(() => void vi.useRealTimers());

/** A call that takes `milliseconds`, during which the server reads `serverTime`. */
function roundTrip(clock, serverTime, milliseconds) {
  const sentAt = performance.now();
  vi.advanceTimersByTime(milliseconds);
  clock.observe(serverTime, sentAt, performance.now());
}

test("until the first reply it is the device's time", () => {
  expect(new ServerClock().now()).toBe(DEVICE_TIME);
});

test("it takes the server's time to be from the middle of the call, and counts on", () => {
  const clock = new ServerClock();
  roundTrip(clock, SERVER_TIME, 200);
  expect(clock.now()).toBe(SERVER_TIME + 100);
  vi.advanceTimersByTime(5000);
  expect(clock.now()).toBe(SERVER_TIME + 5100);
});

test("setting the device's clock changes nothing", () => {
  const clock = new ServerClock();
  roundTrip(clock, SERVER_TIME, 0);
  vi.setSystemTime(DEVICE_TIME + 3_600_000);
  expect(clock.now()).toBe(SERVER_TIME);
});

test("a slow reply does not spoil what a quick one showed", () => {
  const clock = new ServerClock();
  roundTrip(clock, SERVER_TIME, 0);
  roundTrip(clock, SERVER_TIME + 2900, 3000);
  expect(clock.now()).toBe(SERVER_TIME + 3000);
});

test("a reply that contradicts the earlier ones, as after sleep, replaces them", () => {
  const clock = new ServerClock();
  roundTrip(clock, SERVER_TIME, 0);
  roundTrip(clock, SERVER_TIME + 3_600_000, 0);
  expect(clock.now()).toBe(SERVER_TIME + 3_600_000);
});
