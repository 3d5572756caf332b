// Enters a finished solo game in the history; the result names this script. device.js does so too, even offline.

import { enterFinish } from "../storage/history.js";

export default enterFinish;
