// A bar chart, as pages/views/chart.py lays it out.

const WIDTH = 320;
const MARGIN = 12;
const BASELINE = 110;
const TALLEST = 80;
const WIDEST_STEP = 40;
const MOST_BARS = 40;
const OUTLINE_UNITS = 4;

const rounded = (value) => Number(value.toFixed(1));

function bar(centre, width, tall, marked) {
  const height = Math.max(tall, 1);
  return { x: rounded(centre - width / 2), y: rounded(BASELINE - height), width: rounded(width), height: rounded(height), marked };
}

function outlineOf(heights, left, step) {
  const tops = heights.map((height) => `V${Math.floor((height + 1) * OUTLINE_UNITS)}h1`).join("");
  return { transform: `matrix(${step.toFixed(4)} 0 0 ${-1 / OUTLINE_UNITS} ${left.toFixed(1)} ${BASELINE})`, path: `M0 0${tops}V0` };
}

function pointerAt(x, height, label) {
  const half = 4 * `${label}`.length;
  const path = `M${x.toFixed(1)} 18h5l-4.5 7V${(BASELINE - 3 - height).toFixed(1)}h-1V25l-4.5-7z`;
  return { path, label_x: Math.min(Math.max(x, half), WIDTH - half) };
}

export function layOutChart(chances, marked, label) {
  const values = Object.keys(chances).map(Number);
  const last = values[values.length - 1];
  const scale = TALLEST / Math.max(...Object.values(chances));
  const heightOf = (value) => (chances[value] ?? 0) * scale;
  const beyond = marked > last;
  const room = WIDTH - 2 * MARGIN - (beyond ? WIDEST_STEP : 0);
  const step = Math.min(room / values.length, WIDEST_STEP);
  const left = MARGIN + (room - step * values.length) / 2;
  const centre = (value) => (value > last ? left + step * values.length + 28 : left + (value - values[0] + 0.5) * step);

  const few = values.length <= MOST_BARS;
  const markedBar = () => (marked in chances ? [bar(centre(marked), Math.max(step, 3), heightOf(marked) + 1, true)] : []);
  const every = [1, 2, 5, 10, 20, 50, values.length].find((gap) => gap * step >= (last < 100 ? 20 : 28));
  const ticked = [...values.filter((value) => value % every === 0), ...(beyond ? [marked] : [])];
  return {
    bars: few ? values.map((value) => bar(centre(value), step * 0.8, heightOf(value), value === marked)) : markedBar(),
    outline: few ? null : outlineOf(values.map(heightOf), left, step),
    ticks: ticked.map((value) => ({ x: rounded(centre(value)), value })),
    pointer: marked ? pointerAt(rounded(centre(marked)), heightOf(marked), label) : null,
  };
}
