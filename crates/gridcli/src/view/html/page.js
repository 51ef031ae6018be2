// The player. The problem's `search(input, recorder)` runs once, on the contest's input. It fills tables
// from `recorder.table(name)`, and calls `recorder.step(table, caption)` after each step. It may return a
// function that says more about a cell. Cells are numbered in reading order.

const $ = id => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const cellCount = data.columns * data.rows;
const tables = [];
const steps = [];

/** A number for each cell, or Infinity, which remembers what it held after every step. */
class Table {
  constructor(name) {
    Object.assign(this, { name, least: Infinity, most: -Infinity });
    this.now = Array(cellCount).fill(Infinity);
    // For each cell, steps and values in turn.
    this.history = this.now.map(() => []);
  }

  set(cell, value) {
    const history = this.history[cell];
    if (history.at(-2) === steps.length) history.length -= 2;
    history.push(steps.length, value);
    this.now[cell] = value;
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
  }

  /** The value after `step`, and the step that set it. */
  at(cell, step) {
    const history = this.history[cell];
    let [low, high] = [0, history.length / 2];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (history[2 * middle] <= step) low = middle + 1;
      else high = middle;
    }
    return low ? [history[2 * low - 1], history[2 * low - 2]] : [Infinity, -1];
  }
}

const describe = search(data.input, {
  searchesAll: data.searchesAll,
  table: name => tables[tables.push(new Table(name)) - 1],
  step: (table, caption) => steps.push({ table, caption }),
  neighbours(cell, columns = data.columns, count = cellCount) {
    const x = cell % columns;
    const around = [cell - columns, x > 0 ? cell - 1 : -1, x < columns - 1 ? cell + 1 : -1, cell + columns];
    return around.filter(other => other >= 0 && other < count);
  },
});
const lastTable = steps.at(-1).table;
const firstWalk = steps.length;
for (const [, , caption] of data.walk) steps.push({ table: lastTable, caption });
steps.push({ table: lastTable, caption: data.conclusion });

let [step, probed, timer] = [0, null, null];

function corner(cell) {
  const [x, y] = [cell % data.columns, Math.floor(cell / data.columns)];
  return [data.origin[0] + x * data.cell, data.origin[1] + y * data.cell];
}

/** A cleared pen in the picture's own units, and the screen's pixels in one of those. */
function penFor(canvas) {
  const zoom = canvas.clientWidth / data.extent[0];
  [canvas.width, canvas.height] = data.extent.map(side => Math.round(side * zoom * devicePixelRatio));
  const pen = canvas.getContext("2d");
  pen.scale(canvas.width / data.extent[0], canvas.height / data.extent[1]);
  return [pen, zoom];
}

function drawTable(table) {
  const [pen, zoom] = penFor($("under"));
  const digits = Math.max(...[table.least, table.most].map(value => String(value).length));
  const font = Math.min(0.28 * data.cell, (data.cell - 3) / (0.58 * digits));
  pen.font = `${font}px Helvetica, Arial, sans-serif`;
  const changed = [];
  for (let cell = 0; cell < cellCount; cell++) {
    const [value, since] = table.at(cell, step);
    if (value === Infinity) continue;
    const [x, y] = corner(cell);
    const part = (value - table.least) / (table.most - table.least || 1);
    pen.fillStyle = `rgb(${255 - 14 * part * part} ${250 - 118 * part} ${215 - 150 * Math.sqrt(part)})`;
    pen.fillRect(x, y, data.cell, data.cell);
    pen.fillStyle = "#1b1b1f";
    if (font * zoom >= 7) pen.fillText(value, x + 3, y + font + 1);
    if (since === step) changed.push([x, y]);
  }
  return changed;
}

function drawMarks(changed) {
  const [pen, zoom] = penFor($("over"));
  const outline = ([x, y]) => pen.strokeRect(x, y, data.cell, data.cell);
  const centre = cell => corner(cell).map(side => side + data.cell / 2);
  Object.assign(pen, { strokeStyle: "#0072b2", lineWidth: Math.max(0.05 * data.cell, 1 / zoom), lineCap: "round" });
  changed.forEach(outline);
  pen.lineWidth = Math.max(0.075 * data.cell, 2 / zoom);
  // The last step has the solver's own picture of the route.
  const walked = step < steps.length - 1 ? data.walk.slice(0, Math.max(step - firstWalk + 1, 0)) : [];
  walked.forEach(([colour, cell], index) => {
    const [before, from] = walked[index - 1] ?? [];
    pen.strokeStyle = pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(...centre(before === colour ? from : cell));
    pen.lineTo(...centre(cell));
    const [dx, dy] = centre(cell).map((side, axis) => side - centre(from)[axis]);
    // A jump is drawn only as it is made, or many would hide the map.
    if (!(Math.hypot(dx, dy) > data.cell) || index === walked.length - 1) pen.stroke();
  });
  if (walked.length) {
    pen.beginPath();
    pen.arc(...centre(walked.at(-1)[1]), Math.max(0.2 * data.cell, 5 / zoom), 0, 2 * Math.PI);
    pen.fill();
  }
  pen.strokeStyle = "#1b1b1f";
  if (probed !== null) outline(corner(probed));
}

function draw() {
  const table = tables[$("table").selectedIndex];
  const isLast = step === steps.length - 1;
  $("bare").hidden = $("bare-legend").hidden = isLast;
  $("solved").hidden = $("solved-legend").hidden = !isLast;
  drawMarks(drawTable(table));
  $("slider").value = step;
  $("count").textContent = `${step + 1} of ${steps.length}`;
  $("caption").textContent = steps[step].caption;
  $("scale").replaceChildren(`${table.least} `, document.createElement("i"), ` ${table.most}`);
  if (probed === null) {
    $("probe").textContent = "Point at a cell, or tap it, for its values. Space plays, and the arrow keys step.";
    return;
  }
  const values = tables.map(table => `${table.name}: ${String(table.at(probed, step)[0]).replace("Infinity", "none")}.`);
  const place = `(${probed % data.columns},${Math.floor(probed / data.columns)})`;
  $("probe").textContent = [place, ...values, describe?.(probed) ?? ""].join(" ");
}

function go(to) {
  const before = steps[step].table;
  step = Math.max(0, Math.min(steps.length - 1, to));
  if (steps[step].table !== before) $("table").selectedIndex = tables.indexOf(steps[step].table);
  draw();
}

function pause() {
  clearInterval(timer);
  timer = null;
  $("play").textContent = "Play";
}

/** A step is shown for at most 0.8 s, and the whole takes at most about half a minute. */
function playOrPause() {
  if (timer !== null) return pause();
  if (step === steps.length - 1) go(0);
  const interval = Math.min(800, Math.max(50, 30000 / steps.length));
  timer = setInterval(() => {
    go(step + Math.ceil((steps.length * interval) / 30001));
    if (step === steps.length - 1) pause();
  }, interval);
  $("play").textContent = "Pause";
}

function jump(to) {
  pause();
  go(to);
}

function probe(event) {
  const box = $("over").getBoundingClientRect();
  const [x, y] = [event.clientX - box.left, event.clientY - box.top].map((offset, axis) =>
    Math.floor(((offset * data.extent[0]) / box.width - data.origin[axis]) / data.cell));
  probed = x >= 0 && x < data.columns && y >= 0 && y < data.rows ? y * data.columns + x : null;
  draw();
}

const keys = {
  " ": playOrPause,
  ArrowLeft: () => jump(step - 1),
  ArrowRight: () => jump(step + 1),
  Home: () => jump(0),
  End: () => jump(Infinity),
};
addEventListener("keydown", event => {
  const isOwnKey = event.target.tagName === "SELECT" || (event.target.tagName === "BUTTON" && event.key === " ");
  if (!keys[event.key] || isOwnKey || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("resize", draw);
$("play").onclick = playOrPause;
$("back").onclick = keys.ArrowLeft;
$("next").onclick = keys.ArrowRight;
$("end").onclick = keys.End;
$("slider").max = steps.length - 1;
$("slider").oninput = event => jump(event.target.valueAsNumber);
$("table").append(...tables.map(table => new Option(table.name)));
$("table").onchange = draw;
$("over").onpointermove = $("over").onpointerdown = probe;
$("stage").prepend($("under"));
$("stage").append($("solved"), $("over"));
draw();
