// A set of powerups is a list in a configuration, and a count of each kind on screen.
import { POWERUP_IDS, type Counts, type PowerupId } from "powerups-client/powerups";

export function countsOf(list: PowerupId[]): Counts {
  const of = (powerup: PowerupId): number => list.filter((each) => each === powerup).length;
  return { hint: of("hint"), fog: of("fog"), peep: of("peep") };
}

export function listOf(counts: Counts): PowerupId[] {
  return POWERUP_IDS.flatMap((powerup) => Array<PowerupId>(counts[powerup]).fill(powerup));
}
