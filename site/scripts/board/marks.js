// What the server says of the board on show. docs/adding-a-game.md lists the marks.

const numberOr = (text, otherwise) => (text === undefined ? otherwise : Number(text));

export function readMarks(form) {
  const field = form.querySelector("#token");
  const marks = { ...field.dataset, ...form.querySelector("#status")?.dataset };
  return {
    token: field.value,
    elapsed: numberOr(marks.ms, 0),
    running: "running" in marks,
    unfinished: "unfinished" in marks,
    tapsLeft: numberOr(marks.left, null),
    holdsTaps: "hold" in marks,
    lockedFor: numberOr(marks.lock, 0),
    stepAfter: numberOr(marks.auto, null),
  };
}
