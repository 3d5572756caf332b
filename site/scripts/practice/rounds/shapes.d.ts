// The shapes that pass between the parts of a practice.

import type { Opening } from "../../board/board.js";
import type { Result } from "../../storage/learned.js";

/** The cards that are practised. */
export interface Deck {
  /** The query that names them. */
  cards: string;
  title: string;
  /** The key of each pair. */
  keys: string[];
}

/** A board of the round. */
export interface Position {
  code: string;
  /** The game on that board, where it was kept by somebody other than the browser. */
  token?: string;
}

/** Keeps one pupil's way through a deck: in this browser, or in a learning management system. */
export interface Progress {
  /** The name that she signs with. It is empty for somebody who only tries. */
  name: string;
  /** Whose saved games these are. */
  player: Opening["player"];
  /** Whether another window has played on since this one showed its board. */
  isOutdated?: boolean;
  lastResult?: Result;
  /** Returns the board to begin with. `linked` is the code in the link. */
  opening(linked: string): Position;
  /** Returns the board that follows a result. */
  anotherRound(): Position;
  /** Notes that the board with this code is now on show. */
  noteBoard(code: string): void;
  /** Records a finished board by the round's code before and after it. It may be told of one board many times. */
  recordBoard(before: string, after: string): void;
  abandonRound?(): void;
  markSent?(): void;
}

/** Resolves to whether the board of a query has been drawn. If not, the page is being loaded again. */
export type DrawBoard = (query: string) => Promise<boolean>;
