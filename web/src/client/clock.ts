export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
}

/**
 * The server's time. It counts on from replies with the monotonic clock, so neither a wrong device clock
 * nor a change to it matters. Until the first reply it is the device's time.
 */
export class ServerClock implements Clock {
  /** The range in which the server's time minus `performance.now()` must lie. */
  #offset: { earliest: number; latest: number } | undefined;

  now(): number {
    return this.#offset ? performance.now() + (this.#offset.earliest + this.#offset.latest) / 2 : Date.now();
  }

  /** What the server's time can have been at a reading of `performance.now()`. Unknown until the first reply. */
  rangeAt(reading: number): { earliest: number; latest: number } | undefined {
    return (
      this.#offset && { earliest: reading + this.#offset.earliest, latest: reading + this.#offset.latest }
    );
  }

  /** The server read `serverTime` at some moment between the two readings of `performance.now()`. */
  observe(serverTime: number, sentAt: number, receivedAt: number): void {
    const seen = { earliest: serverTime - receivedAt, latest: serverTime - sentAt };
    const known = this.#offset ?? seen;
    const both = {
      earliest: Math.max(known.earliest, seen.earliest),
      latest: Math.min(known.latest, seen.latest),
    };
    // Ranges that do not meet mean that the device slept or drifted.
    this.#offset = both.earliest <= both.latest ? both : seen;
  }
}
