// Loaded only with the analytics tab, since it brings the charting library.
import { html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { teamStyle } from "powerups-client/bingo/elements";
import { define } from "powerups-client/ui";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { ConsoleElement } from "../kit/element.js";

export interface ScoreLine {
  name: string;
  color: string;
  /** Oldest first. */
  points: { timestamp: string; score: number }[];
}

const HEIGHT = 320;
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const DAY = 86_400;
const TIME_STEPS = [
  1,
  5,
  15,
  60,
  300,
  900,
  3600,
  10_800,
  21_600,
  43_200,
  ...[1, 2, 7, 14, 30, 90, 365].map((days) => days * DAY),
];

/** In the reader's own notation, where uPlot's is American. */
function timeLabels(_: uPlot, ticks: number[], _axis: number, _space: number, step: number): string[] {
  const time = { hour: "numeric", minute: "2-digit", second: step < 60 ? "2-digit" : undefined } as const;
  const parts: Intl.DateTimeFormatOptions =
    step >= DAY
      ? { month: "short", day: "numeric" }
      : { ...time, weekday: step >= 3600 ? "short" : undefined };
  return ticks.map((tick) => new Date(tick * 1000).toLocaleString(undefined, parts));
}

const DIGIT_PX = 7.5;

/** Room for the longest score on the axis. uPlot asks once before it has the labels. */
function widthFor(_: uPlot, labels: string[] | null): number {
  return 16 + DIGIT_PX * Math.max(3, ...(labels ?? []).map((label) => label.length));
}

/** uPlot wants one list of times, and each line's score at every one of them. */
function aligned(lines: ScoreLine[]): uPlot.AlignedData {
  const changes = lines.map(
    ({ points }) => new Map(points.map(({ timestamp, score }) => [Date.parse(timestamp) / 1000, score])),
  );
  const moments = [...new Set(changes.flatMap((scores) => [...scores.keys()]))].toSorted((a, b) => a - b);
  const [first = 0, last = 0] = [moments[0], moments.at(-1)];
  // A margin shows the first step up from 0, and the last score.
  const margin = Math.max((last - first) / 30, 1);
  const times = [first - margin, ...moments, last + margin];
  const scores = changes.map((changed) => {
    let score = 0;
    return times.map((time) => (score = changed.get(time) ?? score));
  });
  return [times, ...scores];
}

class ScoreChart extends ConsoleElement {
  @property({ attribute: false }) lines: ScoreLine[] = [];
  #chart: uPlot | undefined;
  readonly #redraw = (): void => this.requestUpdate();
  readonly #resizing = new ResizeObserver(() =>
    this.#chart?.setSize({ width: this.clientWidth, height: HEIGHT }),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizing.observe(this);
    darkScheme.addEventListener("change", this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizing.disconnect();
    darkScheme.removeEventListener("change", this.#redraw);
    this.#chart?.destroy();
  }

  /** A canvas cannot read the theme, so the page works out each colour on a hidden element. */
  override render(): TemplateResult {
    const summary = this.lines.map(({ name, points }) => `${name}: ${points.at(-1)?.score ?? 0}`).join(", ");
    return html`<div class="plot" role="img" aria-label="Scores over time. Now: ${summary}"></div>
      <div class="inks" hidden>
        ${this.lines.map(({ color }) => html`<i class="team" style=${teamStyle(color)}></i>`)}
      </div>`;
  }

  override updated(): void {
    const [plot, inks] = [this.querySelector<HTMLElement>(".plot"), this.querySelector(".inks")];
    if (!plot || !inks || !this.isConnected) return;
    const { color: stroke, borderColor, fontFamily } = getComputedStyle(inks);
    const axis = {
      stroke,
      font: `12px ${fontFamily}`,
      grid: { stroke: borderColor, width: 1 },
      ticks: { show: false },
    };
    const series = this.lines.map(({ name }, index) => ({
      label: name,
      stroke: getComputedStyle(inks.children[index] ?? inks).color,
      width: 2.5,
      paths: uPlot.paths.stepped?.({ align: 1 }),
      points: { show: false },
      value: (chart: uPlot, score: number | null) =>
        (score ?? chart.data[index + 1]?.at(-1) ?? 0).toLocaleString(),
    }));
    const time = {
      label: "At",
      value: (_: uPlot, at: number | null) =>
        at === null ? "the end" : new Date(at * 1000).toLocaleString(),
    };
    this.#chart?.destroy();
    this.#chart = new uPlot(
      {
        width: this.clientWidth,
        height: HEIGHT,
        series: [time, ...series],
        axes: [
          { ...axis, space: 100, size: 32, incrs: TIME_STEPS, values: timeLabels },
          { ...axis, size: widthFor },
        ],
      },
      aligned(this.lines),
      plot,
    );
  }
}

define("console-score-chart", ScoreChart);
