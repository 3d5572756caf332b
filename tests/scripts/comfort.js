// Leaves a game that has no move, and comes to its history entry again.

import { comfortNote, comfortWith, rememberComfort, suggestionsIn } from "../../site/scripts/state/comfort.js";
import { reset } from "./storage.js";

/** Returns the pace that the game has then. */
export function paceOnReturn({ own, inAddress, chosenSince, by }) {
  reset();
  rememberComfort("reveal", own);
  history.state = comfortNote({ reveal: inAddress });
  rememberComfort("reveal", chosenSince);
  performance.getEntriesByType = () => [{ type: by }];
  return comfortWith(["reveal"], suggestionsIn({ reveal: inAddress }, "new")).reveal;
}
