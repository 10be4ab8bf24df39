// The trivia demo, as its visitor sees it.
import { answerTo, QUESTIONS } from "../../../web/pages/demos/demo/trivia/game/questions.ts";
import { expect } from "./fixtures.js";

const HOUR_MS = 3_600_000;
const FULL_HAND = ["double", "double", "fifty", "fifty", "freeze", "freeze", "ink", "mirror", "steal"];

export function quizOn(page) {
  const button = (name) => page.getByRole("button", { name });
  const heading = page.getByRole("heading", { name: /^Question \d+/ });
  const options = page.getByRole("group", { name: /^Question \d+/ }).getByRole("button");
  const team = (name) => page.getByRole("region", { name });
  const powerup = (name) => button(new RegExp(`^Use ${name},`));

  /** The place of the right option, once the question can be answered. */
  async function rightPlace() {
    await expect(options.first()).toBeEnabled();
    const shown = await heading.locator("span").textContent();
    const question = QUESTIONS.find(({ text }) => text === shown);
    return question.options.indexOf(answerTo(question));
  }

  /** Presses, and waits for the next question. */
  async function turn(press) {
    const place = await rightPlace();
    const number = Number((await heading.locator("small").textContent()).match(/\d+/));
    await press(place);
    await expect(heading.locator("small")).toHaveText(`Question ${number + 1}`);
  }

  return {
    heading,
    options,
    powerup,
    rightOption: async () => options.nth(await rightPlace()),
    clock: page.locator("trivia-clock"),
    result: page.locator("#result"),
    feed: page.getByRole("region", { name: "Latest" }).getByRole("listitem"),
    picker: page.locator("powerup-targets"),
    cover: (text) => page.locator("powerup-effect").getByText(text),
    gameId: () => page.evaluate(() => JSON.parse(sessionStorage.getItem("trivia-scorebook")).gameId),
    sitAs: (name) => page.getByRole("radio", { name }).check(),
    answerRight: () => turn((place) => options.nth(place).click()),
    answerWrong: () => turn((place) => options.nth((place + 1) % 4).click()),
    answerByKey: () => turn((place) => page.keyboard.press(String(place + 1))),
    async start() {
      await button("Start the quiz").click();
      await expect(heading).toBeVisible();
    },
    async use(name, target) {
      await powerup(name).click();
      if (!target) return;
      // The picker slides with its button. Playwright would scroll the page to try again, and then miss it.
      await this.picker.waitFor();
      await page.locator("powerup-button").evaluate(({ shadowRoot }) => {
        const transitions = shadowRoot.getAnimations().filter((each) => each.transitionProperty);
        return Promise.allSettled(transitions.map(({ finished }) => finished));
      });
      await this.picker.getByRole("button", { name: target }).click();
    },
    /** From now on, keeps what an element says and the effects that start, since both are soon gone. */
    async record(element = "powerup-feedback") {
      const seen = await page.locator(element).evaluateHandle(({ shadowRoot }) => {
        const all = new Set();
        const read = () =>
          shadowRoot.querySelectorAll("p, [part=win]").forEach((each) => all.add(each.textContent.trim()));
        new MutationObserver(read).observe(shadowRoot, { childList: true, subtree: true });
        addEventListener("powerup-effect-start", ({ detail }) => all.add(`effect: ${detail.id}`));
        return all;
      });
      return () => seen.evaluate((all) => [...all]);
    },
    async expectScores(suns, moons) {
      await expect(team("Suns").locator(".total")).toHaveText(suns);
      await expect(team("Moons").locator(".total")).toHaveText(moons);
    },
  };
}

/**
 * Opens a match with paused bots, in which nothing runs out during a test: the page's own preset is saved with
 * a full hand and an hour for each duration and drop, and then with `config`, and changes to powerups by their ids.
 */
export async function openQuiz(page, { seconds = 3600, config = {}, ...changes } = {}) {
  await page.context().route("**/savePreset", (route) => {
    const body = route.request().postDataJSON();
    const { powerups, drops } = body.data.config;
    powerups.ink.durationMs = powerups.freeze.durationMs = drops.everyMs = HOUR_MS;
    Object.assign(body.data.config, { fixedList: FULL_HAND, maxPowerupsPerEntity: FULL_HAND.length }, config);
    for (const [id, change] of Object.entries(changes)) Object.assign(powerups[id], change);
    return route.continue({ postData: body });
  });
  await page.goto(`/demo/trivia?bots=paused&seconds=${seconds}`);
  return quizOn(page);
}

export async function startQuiz(page, settings) {
  const quiz = await openQuiz(page, settings);
  await quiz.start();
  return quiz;
}
