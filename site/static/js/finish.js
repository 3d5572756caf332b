// Named by a finished solo game. device.js has mostly entered it by then, and needs no line to do so.

import { enterFinish } from "./progress/history.js";

export default enterFinish;
