// @ts-check
// Draws the grid of pupils by words. A long list is cut into several tables, so that each fits on a sheet of paper.

import { allIn, elementById } from "../../shared/elements.js";
import { stamp } from "../../shared/slots.js";

/** @typedef {{name: string, marks: string}} Row */
/** @typedef {{place: number, word: string, missed: number}} Column */

const MOST_COLUMNS = 20;

/**
 * @param {Row[]} rows
 * @param {Column[]} columns
 * @param {Element[]} cells The cell to copy for each mark.
 */
function tableOf(rows, columns, cells) {
  const table = stamp("grid-table", { from: columns[0].word, to: columns[columns.length - 1].word });
  table.setAttribute("aria-label", table.querySelector("caption").textContent);
  const [head, foot] = allIn(table, "thead tr, tfoot tr");
  head.append(...columns.map(({ word }) => stamp("grid-word", { word })));
  foot.append(...columns.map(({ missed }) => stamp("grid-sum", { missed })));
  for (const { name, marks } of rows) {
    const row = stamp("grid-row", { name });
    row.append(...columns.map(({ place }) => cells[Number(marks[place])].cloneNode(true)));
    table.querySelector("tbody").append(row);
  }
  return table;
}

/**
 * @param {Row[]} rows
 * @param {Column[]} columns
 */
export function drawGrid(rows, columns) {
  const cells = [...stamp("grid-cells").children];
  const tables = [];
  const width = Math.ceil(columns.length / Math.ceil(columns.length / MOST_COLUMNS));
  for (let start = 0; start < columns.length; start += width) {
    tables.push(tableOf(rows, columns.slice(start, start + width), cells));
  }
  elementById("grid").replaceChildren(...tables);
}
