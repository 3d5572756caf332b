// Enters a finished solo game in the history; the result names this script. device.js does so too, even offline.

import { enterFinish } from "../board/finish.js";

export default enterFinish;
