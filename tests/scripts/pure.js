// Runs the cases of the retry queue and the tap guard, in fake time.

import { TapGuard } from "../../site/scripts/state/tap-guard.js";
import { RetryQueue } from "../../site/scripts/transport/retry-queue.js";
import { FakeTime, settle } from "../support/js/time.js";

/** An action is a letter. A request is named by its place among all that were made. */
export async function runQueue({ steps, patience, failing = false, chance = 0.5 }) {
  const time = new FakeTime();
  Math.random = () => chance;
  const spelled = (actions) => actions.map(({ letter }) => letter).join("");
  const requests = [];
  const posts = [];
  let troubles = 0;

  function post(attempt) {
    posts.push(`${time.now} ${spelled(attempt.actions)}`);
    return failing ? Promise.resolve() : new Promise((end) => requests.push({ attempt, end }));
  }

  const queue = new RetryQueue({ post, troubled: () => (troubles += 1), patience });
  const take = {
    send(letter) {
      queue.actions.push({ letter });
      queue.send();
    },
    answer(place) {
      const { attempt, end } = requests[place];
      if (queue.unansweredIn(attempt).length) queue.confirm(attempt);
      end();
    },
    fail(place, retryAfter) {
      requests[place].attempt.retryAfter = retryAfter;
      requests[place].end();
    },
    wait: (milliseconds) => time.pass(milliseconds),
    stop: () => queue.stop(),
  };
  for (const [name, ...values] of steps) {
    await take[name](...values);
    await settle();
  }
  return { posts, left: spelled(queue.actions), retries: queue.retries, isFailing: queue.isFailing, troubles };
}

const TOOL_MARKS = { tapsLeft: null, holdsTaps: false, lockedFor: 0, stepAfter: null };

/** A tap is the letter of its button. Returns the verdict, and what admitting the tap then sends and holds. */
export async function runGuard({ marks, locks = {}, moves = [], held = [], retries = 0, age = 0, wait = 0, tap }) {
  const time = new FakeTime();
  const actionOf = (button) => ({ name: "card", value: String(button), button });
  const guard = new TapGuard(TOOL_MARKS);
  guard.follow({ ...TOOL_MARKS, ...marks, buttonLocks: new Map(Object.entries(locks)) }, age);
  guard.held = [...held].map(actionOf);
  await time.pass(wait);
  const backlog = { moves: [...moves].map(actionOf), retries };
  const verdict = guard.judge(actionOf(tap), backlog);
  const sent = guard.admit(actionOf(tap), backlog);
  return { verdict, sent: sent?.name ?? null, newlyHeld: guard.held.length - held.length };
}
