// Keeps a room's page in step. The frame and the board each have a rank, and neither ever goes back.

import { postPlainly } from "../../board/plain-post.js";
import { drawPending, setText } from "../../board/waiting.js";
import { writeEntry } from "../../storage/entry.js";
import { forgetOldRooms, keepRoom, keptRoom, roomOfThisEntry } from "../../storage/rooms.js";
import { Connection } from "./connection.js";
import { Projector } from "./projector.js";
import { Table } from "./table.js";

const UNKNOWN = -1;
const OUTCOME = "1o"; // how the token of a round's results starts
const MOST_OUTCOMES = 70;

/** Returns the rank of the frame or the board among these parts, and whose game it belongs to. */
function versionIn(parts, id) {
  const ranked = parts.map((part) => part.querySelector(`#${id}`)).find(Boolean);
  return ranked ? { rank: Number(ranked.dataset.rank), owner: ranked.dataset.owner } : { rank: UNKNOWN };
}

/** The parts of a swap that are not older than the page. Only a stream may say again what the page has. */
function newerThan(ranks, tasks, streamed) {
  const parts = tasks.map((task) => task.fragment);
  const [frame, board] = ["scene", "token"].map((id) => versionIn(parts, id));
  const isWhole = tasks.some(({ target }) => target.id === "play");
  const takesFrame = frame.rank > ranks.frame || (streamed && frame.rank !== UNKNOWN && frame.rank === ranks.frame);
  // Children who share a phone each have a game, and the ranks of two games cannot be compared.
  const owner = takesFrame ? frame.owner : ranks.owner;
  const rankOnShow = owner === ranks.owner ? ranks.board : UNKNOWN;
  const isRedrawn = isWhole && board.rank === rankOnShow && (takesFrame || streamed);
  const takesBoard = board.owner === owner && (board.rank > rankOnShow || isRedrawn);
  const takes = ({ target }) => (target.id === "scene" ? takesFrame : takesBoard || !target.closest("#game"));
  return {
    tasks: tasks.filter(takes),
    ranks: { frame: takesFrame ? frame.rank : ranks.frame, board: takesBoard ? board.rank : rankOnShow, owner },
    takesFrame,
    takesBoard,
    isWhole,
  };
}

export class Room {
  #page;
  #connection;
  #table; // none while the room is absent
  #projector; // only in a race
  #seat;
  #earlier; // tokens from storage, until the server has answered with its own
  #hasPressed = false;
  #isPlain = false;
  #ranks;

  constructor(page) {
    const { link, seat } = page.dataset;
    const kept = roomOfThisEntry() ?? keptRoom(link);
    const pageKnowsBetter = "member" in page.dataset && kept?.seat !== seat;
    this.#page = page;
    this.#ranks = { frame: UNKNOWN, board: UNKNOWN, owner: page.querySelector("#scene")?.dataset.owner };
    this.#seat = pageKnowsBetter ? seat : (kept?.seat ?? seat);
    this.#earlier = [kept, keptRoom(link)].flatMap((copy) => (copy?.seat === this.#seat ? copy.held : []));
    this.#connection = new Connection(page, this);
    const form = page.querySelector("#game");
    if (form) this.#table = new Table(form);
    if (page.querySelector("#switches")) this.#projector = new Projector(page);
  }

  open() {
    const page = this.#page;
    page.classList.add("scripted");
    forgetOldRooms();
    this.#keep(true);
    writeEntry({}, page.dataset.address); // whoever is sent this address must not get the seat with it
    for (const link of document.querySelectorAll(".languages a")) {
      link.search = new URLSearchParams({ room: page.dataset.link, seat: this.#seat });
    }
    page.querySelector("[autofocus]")?.removeAttribute("autofocus");
    this.#connection.open();
  }

  /** Only a stream and a retry carry every token: a deck is long, and a phone's uplink slow. */
  fields(withAllTokens) {
    const shown = this.#ranks.board !== UNKNOWN && this.#table?.token;
    return [
      ["seat", this.#seat],
      ["seen", this.#ranks.frame],
      ...(shown ? [["token", shown]] : []),
      ...(withAllTokens ? this.#tokens().map((token) => ["held", token]) : []),
    ];
  }

  pressed(button) {
    const unconfirmed = this.#connection.queue.actions;
    const field = button.name ? button : button.form.elements.name;
    const tap = { name: field.name, value: field.value, button };
    if (this.#isPlain) postPlainly(button.form, [[tap.name, tap.value]]);
    if (this.#connection.stopped || button.getAttribute("aria-disabled") === "true") return;
    if (tap.name === "card" && this.#ranks.board === UNKNOWN) this.#ranks.board = this.#table.rank;
    const repeated = unconfirmed.some((action) => action.button === button);
    const action = tap.name === "card" ? this.#table.admit(tap, this.#connection.queue) : !repeated && tap;
    if (!action || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
    if (tap.name === "start") unconfirmed.push(...this.#unsavedName());
    unconfirmed.push(action);
    this.#hasPressed = true;
    this.#page.querySelector("#refusal").replaceChildren();
    this.#connection.send();
    this.connectionChanged();
  }

  /** However late a miss came, it shows for its whole time before the next flip. */
  readyFor(message) {
    const followsABoard = this.#ranks.board !== UNKNOWN && message.includes('id="token"');
    return followsABoard ? this.#table?.missClosed() : null;
  }

  /** htmx swaps in what this leaves in `tasks`. */
  choose(tasks, streamed) {
    const newer = newerThan(this.#ranks, tasks, Boolean(streamed));
    tasks.splice(0, tasks.length, ...newer.tasks);
    this.#ranks = newer.ranks;
    return {
      ...newer,
      focused: this.#page.contains(document.activeElement),
      refused: tasks.some(({ target }) => target.id === "refusal"),
    };
  }

  shown(choice) {
    if (this.#table) this.#follow(choice);
    else if (!choice.refused) location.reload(); // the room is back
    this.connectionChanged();
  }

  connectionChanged() {
    const banner = this.#page.querySelector("#connection");
    const news = this.#table ? this.#connection.trouble(banner.dataset.reconnecting) : "";
    setText(banner, news);
    drawPending(this.#page, [...this.#connection.queue.actions, ...(this.#table?.heldTaps ?? [])]);
  }

  /** A browser that cannot swap an answer in goes on as one without script does: by plain forms and reloads. */
  cannotSwap() {
    const { address, seat } = this.#page.dataset;
    const ownAddress = `${address}&${new URLSearchParams({ seat: this.#seat })}`;
    const pageIsBehind = this.#hasPressed || seat !== this.#seat;
    this.#connection.stop();
    this.#isPlain = true;
    writeEntry({}, ownAddress);
    if (pageIsBehind) location.reload();
    else this.#page.dispatchEvent(new Event("plain", { bubbles: true }));
  }

  #follow({ takesFrame, takesBoard, isWhole, focused, refused }) {
    // A room that was built again by somebody else lacks the results until this browser has brought them.
    if (takesFrame) this.#earlier = this.#tokens().filter((token) => token.startsWith(OUTCOME)).slice(-MOST_OUTCOMES);
    if (takesFrame || refused) document.documentElement.classList.remove("returning");
    if ((takesFrame || takesBoard) && !refused) this.#page.querySelector("#refusal").replaceChildren();
    if (takesBoard) {
      this.#connection.queue.actions = this.#connection.queue.actions.filter(({ rank }) => !(rank <= this.#ranks.board));
      this.#table.follow(isWhole);
    }
    this.#projector?.follow();
    if (focused && !document.activeElement.offsetParent) this.#focus(); // its button has gone
    this.#keep(takesFrame);
    for (const { button } of this.#table.releaseTaps(this.#connection.queue, takesBoard)) this.pressed(button);
  }

  /** A host types a name, and then starts without saving it. */
  #unsavedName() {
    const form = this.#page.querySelector("#join");
    const value = form?.elements.name.value.trim();
    return value ? [{ name: "name", value, button: form.querySelector("button") }] : [];
  }

  #focus() {
    if (this.#page.querySelector("#scene[data-board]")) this.#table.focus();
    else this.#page.querySelector("#headline").focus({ preventScroll: true });
  }

  #tokens() {
    const onPage = [...this.#page.querySelectorAll("[name=held], #token")].map((field) => field.value);
    return [...new Set([...this.#earlier, ...onPage])];
  }

  #keep(inEntryToo) {
    const { link, address } = this.#page.dataset;
    const wayBack = this.#page.querySelector("#scene[data-present]") ? address : "";
    keepRoom(link, { seat: this.#seat, held: this.#tokens(), wayBack }, inEntryToo);
  }
}
