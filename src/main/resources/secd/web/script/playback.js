import { byId } from "secd/dom.js";

const FRAMES_A_SECOND = 20;

/** Steps a player by the clock, and keeps the Play button true. */
export class Playback {
  #player;
  #timer = null;

  constructor(player) {
    this.#player = player;
  }

  /** Pauses, or else plays from here; from the start if this is the end. */
  toggle() {
    if (this.#timer !== null) {
      this.pause();
      return;
    }
    if (this.#player.isAtEnd) {
      this.#player.goTo(0);
    }
    byId("play").ariaPressed = "true";
    this.#tick();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    byId("play").ariaPressed = "false";
  }

  #tick() {
    const speed = Number(byId("speed").value);
    const frames = Math.min(speed, FRAMES_A_SECOND);
    this.#timer = setTimeout(() => this.#tick(), 1000 / frames);
    if (!this.#player.isBusy) {
      this.#player.by(Math.round(speed / frames));
    }
  }
}
