// Offers the way back to a room that is still open. A game's page loads it only if this browser keeps a room.
import { forgetOldRooms, keptRooms, stopOffering } from "../storage/rooms.js";

export default function offer(template) {
  forgetOldRooms();
  const room = keptRooms().find(({ wayBack, savedAt }) => wayBack && Date.now() - savedAt < 1000 * template.dataset.life);
  const note = template.content.firstElementChild;
  if (room && note) {
    note.querySelector("a").href = room.wayBack;
    note.querySelector("button").onclick = () => {
      stopOffering(room.link);
      note.remove();
    };
    template.before(note);
  }
  template.remove();
}
