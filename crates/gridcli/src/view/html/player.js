// The controls, and the words beside the map.

const PART_MS = 15000;

let [step, table, selected, timer] = [0, steps[0].table, null, null];

const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** A route's table says nothing of a cell that is off the route. */
function describeCell(cell) {
  const ground = data.grounds[data.glyphs[step > lastOfSearch ? 1 : 0][cell]];
  const values = tables.filter(table => table.existsAt(step) && !ground.isSolid).flatMap(table => {
    const [found] = table.at(cell, step);
    const isToCome = step < (isCutShort ? lastOfSearch : table.doneStep);
    const absence = isToCome ? "NOT_REACHED_YET" : isCutShort ? "NOT_REACHED_IN_TIME" : "NOT_REACHED";
    const value = found !== Infinity ? found : say(absence);
    return found === Infinity && table.firstStep > lastOfSearch ? [] : say("CELL_VALUE", { name: table.name, value });
  });
  return [say("CELL_GROUND", { cell: place(cell), ground: ground.name }), ...values, describe?.(cell) ?? ""].join(" ");
}

function drawMap() {
  const lineCounts = drawStep(step, table, selected);
  const fit = lineCounts.has(0) ? say("NUMBERS_LEFT_OUT") : lineCounts.has(2) ? say("NUMBERS_ON_TWO_LINES") : "";
  $("probe").textContent = selected === null ? fit : describeCell(selected);
}

function draw() {
  const { caption, track, mark } = steps[step];
  const jumps = steps[step].jumps?.() ?? [];
  const isLast = step === steps.length - 1;
  $("bare").hidden = $("bare-legend").hidden = isLast;
  $("solved").hidden = $("solved-legend").hidden = !isLast;
  $("changed-key").hidden = isLast || Boolean(track);
  $("mark-key").hidden = !Number.isInteger(mark);
  $("slider").value = step;
  $("count").textContent = say("STEP_COUNT", { step: step + 1, steps: steps.length });
  $("caption").textContent = caption;
  $("jumps").replaceChildren(...jumps.map(jump => element("li", jump.caption)));
  $("shown").hidden = !table;
  tables.forEach((other, index) => ($("table").options[index].disabled = !other.existsAt(step)));
  $("table").selectedIndex = tables.indexOf(table);
  if (table) $("scale").replaceChildren(`${table.least} `, element("i"), ` ${table.most}`);
  drawMap();
}

/** A table that the user chose stays until the steps go on to another, or it no longer exists. */
function go(to) {
  const before = steps[step].table;
  step = clamp(to, steps.length);
  if (steps[step].table !== before || !table?.existsAt(step)) table = steps[step].table;
  draw();
}

function pause() {
  clearTimeout(timer);
  timer = null;
  $("play").textContent = say("PLAY");
}

/**
 * The search and each route take at most `PART_MS` each, so that a long one does not rush the others.
 * A step is shown for at most 0.8 s.
 */
function playOn() {
  const isOfPart = other => other.track === steps[step].track;
  const count = steps.filter(isOfPart).length;
  const interval = Math.min(800, Math.max(50, PART_MS / count));
  const stride = Math.ceil((count * interval) / (PART_MS + 1));
  const partEnd = steps.findIndex((other, index) => index > step && !isOfPart(other));
  timer = setTimeout(() => {
    go(Math.min(step + stride, partEnd < 0 ? Infinity : Math.max(step + 1, partEnd - 1)));
    if (step === steps.length - 1) pause();
    else playOn();
  }, interval);
}

function playOrPause() {
  if (timer !== null) return pause();
  if (step === steps.length - 1) go(0);
  playOn();
  $("play").textContent = say("PAUSE");
}

function jump(to) {
  pause();
  go(to);
}

function select(cell) {
  if (cell === selected) return;
  selected = cell;
  drawMap();
}

function selectPointed(event) {
  const box = $("over").getBoundingClientRect();
  const [x, y] = [event.clientX - box.left, event.clientY - box.top].map((offset, axis) =>
    Math.floor(((offset * data.extent[0]) / box.width - data.origin[axis]) / data.cell));
  select(x >= 0 && x < data.columns && y >= 0 && y < data.rows ? y * data.columns + x : null);
}

/** The first move selects the top left cell. */
function moveSelection(across, down) {
  if (selected === null) return select(0);
  const [x, y] = coordinates(selected);
  select(clamp(y + down, data.rows) * data.columns + clamp(x + across, data.columns));
}

const keys = {
  " ": playOrPause,
  ArrowLeft: () => jump(step - 1),
  ArrowRight: () => jump(step + 1),
  PageUp: () => jump(step - 1),
  PageDown: () => jump(step + 1),
  Home: () => jump(0),
  End: () => jump(Infinity),
  Escape: () => select(null),
};
const shiftedKeys = {
  ArrowLeft: () => moveSelection(-1, 0),
  ArrowRight: () => moveSelection(1, 0),
  ArrowUp: () => moveSelection(0, -1),
  ArrowDown: () => moveSelection(0, 1),
};
// These keys mean the same whichever control has the focus. Enter still presses a button, and ↑ and ↓
// still choose a table. Some browsers press a button when Space is let go, so that is stopped too.
for (const type of ["keydown", "keyup"]) {
  addEventListener(type, event => {
    const action = (event.shiftKey ? shiftedKeys : keys)[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (type === "keydown") action();
  });
}
addEventListener("resize", drawMap);
// After Back, a browser may have put the controls as they were, without the script knowing.
addEventListener("pageshow", () => setTimeout(draw));
$("play").onclick = playOrPause;
$("back").onclick = keys.ArrowLeft;
$("next").onclick = keys.ArrowRight;
$("end").onclick = keys.End;
$("mark-key").append(data.mark?.meaning ?? "");
$("slider").max = steps.length - 1;
$("slider").oninput = event => jump(event.target.valueAsNumber);
$("table").append(...tables.map(table => new Option(table.name)));
$("table").onchange = event => {
  table = tables[event.target.selectedIndex];
  draw();
};
$("over").onpointermove = $("over").onpointerdown = selectPointed;
$("stage").prepend($("under"));
$("stage").append($("solved"), $("over"));
$("bare-legend").after($("solved-legend"), $("step-legend"));
draw();
