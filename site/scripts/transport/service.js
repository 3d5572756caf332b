// @ts-check
// Asks the service, through htmx. The answer comes back as text, so that the game can decide whether to show it.

import { readAnswer } from "./answers.js";
import { fillRequest, htmxPost } from "./htmx-post.js";

/** @import { Answer, Answerer, Question } from "./answers.js" */

const TAKES_NO_POSTS = [404, 405, 501];

/**
 * @param {HtmxContext & {sentAt: number}} context
 * @returns {Answer | null}
 */
function answerIn({ response, text = "", sentAt }) {
  if (!response) return null;
  if (TAKES_NO_POSTS.includes(response.status)) return { kind: "no-service", html: "" };
  const answer = readAnswer(text);
  if (!answer) return null;
  return { ...answer, roundTrip: performance.now() - sentAt, hasOtherCards: response.headers.has("Pairs-Other-Cards") };
}

/** @implements {Answerer} */
export class Service {
  #address;

  /** @param {() => string} address Returns where the game's moves are posted. */
  constructor(address) {
    this.#address = address;
    htmx.registerExtension("service", {
      htmx_config_request: (element, { ctx }) => void fillRequest(ctx),
      htmx_after_request(element, { ctx }) {
        ctx.answered?.(answerIn(ctx));
        return !ctx.answered; // This keeps htmx from swapping the answer in.
      },
    });
  }

  /**
   * @param {Question} question
   * @returns {Promise<Answer | null>}
   */
  answer({ fields }) {
    return new Promise((answered) => {
      htmxPost(this.#address(), fields, { answered, sentAt: performance.now() }).then(() => answered(null));
    });
  }
}
