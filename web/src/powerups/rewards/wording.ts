import { Wording } from "../../ui/wording.js";

const list = new Intl.ListFormat("en-GB");

export const rewardWording = new Wording({
  nextDrop: "Next drop",
  dropDue: "Drop on its way…",
  dropWaiting: "Your drop is kept for you",
  amount: (powerup: string, count: number): string => (count > 1 ? `${powerup} ×${count}` : powerup),
  won: (amounts: string[]): string => `You won ${list.format(amounts)}!`,
  handFull: "Hand full",
});
