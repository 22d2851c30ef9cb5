import type { Form } from "./form.ts";

export const maxPlayed = 10_000;

/** The first draws come at this pace, so that each can be seen to land. */
const stepMilliseconds = 1100;
/** After that the number grows by a factor of e in this time, which takes about twenty seconds in all. */
const growthMilliseconds = 2400;
/** Up to here the draws still come slowly enough to fall. */
const maxFalling = 4;

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Counts a name up from 1, slowly at first. What it shows are always the first draws of the seed's one run. */
export class Player {
  isPlaying = false;
  readonly #form: Form;
  /** The count that this player last set, and when. */
  #last = { count: 0, time: 0, isSingle: false };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(form: Form) {
    this.#form = form;
  }

  /** Whether the last draw came alone, and so may be seen to fall. */
  get isStepping(): boolean {
    const { draws, step } = this.#form.scenario;
    return this.#last.isSingle && [draws, step].includes(this.#last.count);
  }

  drawOne(name: PlayedName): void {
    this.pause();
    this.#set(name, this.#countOf(name) + 1, true);
  }

  /** Goes on from where it paused, or else starts from the first draw. */
  play(name: PlayedName): void {
    const count = this.#countOf(name);
    const { view } = this.#form.scenario;
    this.isPlaying = true;
    this.#form.leave(name);
    this.#set(name, count === this.#last.count && count < maxPlayed ? count + 1 : 1, true);
    const tick = () => {
      const { scenario, report, problems } = this.#form.host;
      const isInterrupted =
        scenario.view !== view || scenario.simulation === "off" || this.#countOf(name) !== this.#last.count;
      if (isInterrupted || this.#form.isTyping(name) || problems.length > 0 || this.#last.count >= maxPlayed)
        return this.pause();
      // A slow device skips ahead, rather than falling behind with pictures still to draw.
      if (report?.scenario[name] === this.#last.count) this.#advance(name);
      this.#timer = setTimeout(tick, 8);
    };
    tick();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isPlaying = false;
    this.#form.host.requestUpdate();
  }

  #advance(name: PlayedName): void {
    const { count, time } = this.#last;
    const waited = Math.min(performance.now() - time, stepMilliseconds);
    const isDue = waited === stepMilliseconds;
    const grown = Math.floor(count * Math.exp(waited / growthMilliseconds));
    const next = prefersStillness() ? (isDue ? 2 * count : count) : Math.max(grown, count + Number(isDue));
    if (next > count) this.#set(name, Math.min(next, maxPlayed), next <= maxFalling);
  }

  #countOf(name: PlayedName): number {
    return this.#form.scenario[name] ?? 1;
  }

  #set(name: PlayedName, count: number, isSingle: boolean): void {
    this.#last = { count, time: performance.now(), isSingle };
    this.#form.set({ [name]: count });
    this.#form.host.requestUpdate();
  }
}

export type PlayedName = "draws" | "step";
