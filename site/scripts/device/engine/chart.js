// The review's chart, as pages/views/chart.py lays out one of a few bars.

const WIDTH = 320;
const MARGIN = 12;
const BASELINE = 110;
const TALLEST = 80;
const WIDEST_STEP = 40;

const rounded = (value) => Number(value.toFixed(1));

export function layOutChart(chances, marked, label) {
  const values = Object.keys(chances).map(Number);
  const scale = TALLEST / Math.max(...Object.values(chances));
  const heightOf = (value) => (chances[value] ?? 0) * scale;
  const beyond = !(marked in chances);
  const room = WIDTH - 2 * MARGIN - (beyond ? WIDEST_STEP : 0);
  const step = Math.min(room / values.length, WIDEST_STEP);
  const left = MARGIN + (room - step * values.length) / 2;
  const centre = (value) => (value in chances ? left + (value - values[0] + 0.5) * step : left + step * values.length + 28);

  const bars = values.map((value) => {
    const height = Math.max(heightOf(value), 1);
    const width = step * 0.8;
    return { x: rounded(centre(value) - width / 2), y: rounded(BASELINE - height), width: rounded(width), height: rounded(height), marked: value === marked };
  });
  const ticked = [...values.filter((value) => step >= 20 || value % 2 === 0), ...(beyond ? [marked] : [])];
  const x = rounded(centre(marked));
  const half = 4 * `${label}`.length;
  return {
    bars,
    ticks: ticked.map((value) => ({ x: rounded(centre(value)), value })),
    pointer: {
      path: `M${x} 18h5l-4.5 7V${rounded(BASELINE - 3 - heightOf(marked))}h-1V25l-4.5-7z`,
      label_x: Math.min(Math.max(x, half), WIDTH - half),
    },
  };
}
