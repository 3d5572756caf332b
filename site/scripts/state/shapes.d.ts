// The shapes that pass between a game and the board that draws it.

import type { Comfort } from "../shared/game-key.js";
import type { Answer } from "../transport/answers.js";
import type { Marks } from "./marks.js";
import type { Action } from "./tap-guard.js";

/** The page that a game opens on. */
export interface Page {
  marks: Marks;
  /** What the game is to be played with. */
  comfort: Comfort;
  isDrawnWithOtherComfort: boolean;
  /** A board that lies face up has been dealt already. */
  nonce?: string;
  paused?: boolean;
  /** The cards are photos, the device has dealt them, or there is no service. */
  isDeviceOnly?: boolean;
  /** Only the service can deal these cards. */
  isServiceOnly?: boolean;
}

/** An answer that is now on show. */
export interface News {
  answer: Answer;
  /** The moves that this answer is the first to show. */
  moves: Action[];
  /** Whether it brings a saved game back. */
  isResumed: boolean;
  /** For how many milliseconds the player had seen this board before. */
  age: number;
}

/** What a game needs of whatever draws it. */
export interface Screen {
  /** Resolves to the marks of the new board, or to null if it could not be shown. */
  swapIn(answer: Answer, moves: Action[]): Promise<Marks | null>;
  /** Hears that an answer is on show, and that the game has taken it in. */
  shown(news: News): void;
  /** Draws the mode, and the taps that are waiting. */
  draw(): void;
  /** Hears that the host has no service, and that the device cannot play instead. */
  noService(): void;
}
