// One step on two canvases: shades and routes under the map's picture, and numbers and marks over it.

const INK = "#1b1b1f";
const ACCENT = "#6a1b9a";
/** In pixels of the screen: the least font that can be read, and one that can from across a room. */
const [LEAST_FONT, GOOD_FONT] = [9, 13];
/** More arrows than this are a tangle. The list beside the map has them all. */
const MAX_ARROWS = 12;

const corner = cell => coordinates(cell).map((index, axis) => data.origin[axis] + index * data.cell);
const centre = cell => corner(cell).map(side => side + data.cell / 2);

/** A box is [left, top, width, height], in the picture's units. */
const overlap = (one, other) => [0, 1].every(at => one[at] < other[at] + other[at + 2] && other[at] < one[at] + one[at + 2]);
const holeBoxes = data.holes.map(cell => [...centre(cell).map(side => side - data.cell / 4), data.cell / 2, data.cell / 2]);

/** The boxes of the labels and turn numbers in the picture that is shown. */
function pictureLabels() {
  const labels = [...$("stage").querySelectorAll("div:not([hidden]) > svg .label")];
  return labels.map(label => label.getBBox()).map(({ x, y, width, height }) => [x, y, width, height]);
}

/** A cleared pen in the picture's own units, whose `pixel` is one of the screen's in those. */
function penFor(canvas) {
  const zoom = canvas.clientWidth / data.extent[0];
  [canvas.width, canvas.height] = data.extent.map(side => Math.round(side * zoom * devicePixelRatio));
  const pen = canvas.getContext("2d");
  pen.scale(canvas.width / data.extent[0], canvas.height / data.extent[1]);
  return Object.assign(pen, { pixel: 1 / zoom, lineCap: "round", lineJoin: "round" });
}

function trace(pen, ...points) {
  pen.beginPath();
  points.forEach(point => pen.lineTo(...point));
}

function stroke(pen, colour, share, leastPixels) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(share * data.cell, leastPixels * pen.pixel) });
  pen.stroke();
}

function ring(pen, cell, colour) {
  pen.beginPath();
  pen.arc(...centre(cell), Math.max(0.66 * data.cell, 7 * pen.pixel), 0, 2 * Math.PI);
  stroke(pen, colour, 0.05, 2.5);
}

/** With a halo, which keeps it clear of whatever is under it. */
function write(pen, text, [x, y], font, colour, width) {
  Object.assign(pen, { font: `${font}px Helvetica, Arial, sans-serif`, textBaseline: "top", lineWidth: 0.25 * font });
  Object.assign(pen, { strokeStyle: "#fffc", fillStyle: colour });
  pen.strokeText(text, x, y, width);
  pen.fillText(text, x, y, width);
}

/** In the first corner of the cell that is clear of `labels`. Returns the lines that it took: 0 if it does not fit. */
function drawNumber(pen, cell, value, labels) {
  const text = String(value);
  const [left, top] = corner(cell).map(side => side + 0.06 * data.cell);
  const width = 0.9 * data.cell;
  const half = Math.ceil(text.length / 2);
  for (const lines of [[text], [text.slice(0, half), text.slice(half)]]) {
    const wanted = Math.max(0.28 * data.cell, GOOD_FONT * pen.pixel);
    // A digit is 0.56 of the font wide, and may be squeezed a little.
    const font = Math.min(wanted, (lines.length > 1 ? 0.48 : 0.75) * data.cell, width / (0.48 * lines[0].length));
    if (font < LEAST_FONT * pen.pixel) continue;
    const size = [Math.min(width, 0.56 * font * lines[0].length), font * lines.length];
    const boxes = [top, top + width - size[1]].flatMap(y => [left, left + width - size[0]].map(x => [x, y, ...size]));
    const box = boxes.find(box => !labels.some(label => overlap(box, label)));
    if (!box) continue;
    lines.forEach((line, row) => write(pen, line, [box[0], box[1] + 0.95 * font * row], font, INK, size[0]));
    return lines.length;
  }
  return 0;
}

/** Returns how many lines its numbers took, as a set. */
function drawTable(under, over, table, step, labels) {
  const lineCounts = new Set();
  for (let cell = 0; cell < cellCount; cell++) {
    const [value, since] = table.at(cell, step);
    if (value === Infinity) continue;
    const [x, y] = corner(cell);
    const part = (value - table.least) / (table.most - table.least || 1);
    under.fillStyle = `rgb(${255 - 14 * part * part} ${250 - 118 * part} ${215 - 150 * Math.sqrt(part)})`;
    under.fillRect(x, y, data.cell, data.cell);
    if (since === step && step <= lastOfSearch) {
      const side = Math.min(data.cell, Math.max(0.25 * data.cell, 7 * over.pixel));
      trace(over, [x, y + data.cell], [x, y + data.cell - side], [x + side, y + data.cell]);
      over.fillStyle = ACCENT;
      over.fill();
    }
    lineCounts.add(drawNumber(over, cell, value, labels));
  }
  return lineCounts;
}

/** The routes as far as `step`. */
function drawRoutes(pen, step) {
  for (let index = step; steps[index - 1].track; index--) {
    const [before, { track, cell }] = [steps[index - 1], steps[index]];
    const [from, to] = [centre(before.cell), centre(cell)];
    // A jump is drawn only as it is made, or many would hide the map.
    const isJump = Math.hypot(to[0] - from[0], to[1] - from[1]) > data.cell;
    if (before.track !== track || (isJump && index < step)) continue;
    trace(pen, from, to);
    stroke(pen, track.colour, 0.075, 2);
  }
}

/** Draws the arrow, and returns a box beside it for its label, if one is clear of the holes and `labels`. */
function drawJump(pen, jump, font, labels) {
  const [from, to] = [centre(jump.from), centre(jump.to)];
  const angle = Math.atan2(from[1] - to[1], from[0] - to[0]);
  const barb = turn => [Math.cos, Math.sin].map((part, axis) => to[axis] + 10 * pen.pixel * part(angle + turn));
  trace(pen, from, to, barb(0.45), to, barb(-0.45));
  stroke(pen, ACCENT, 0.03, 2);
  const along = part => from.map((side, axis) => side + part * (to[axis] - side));
  const boxes = [0.35, 0.5, 0.2, 0.65, 0.8].map(part => [...along(part), 0.56 * font * jump.label.length, font]);
  return boxes.find(box => ![...holeBoxes, ...labels].some(other => overlap(box, other)));
}

/** `table` and the `selected` cell may be null. Returns how many lines the numbers took, as a set. */
function drawStep(step, table, selected) {
  const [under, over] = [penFor($("under")), penFor($("over"))];
  const { track, cell, mark } = steps[step];
  const jumps = steps[step].jumps?.() ?? [];
  if (track) ring(over, cell, track.colour);
  if (Number.isInteger(mark)) ring(over, mark, INK);
  const font = Math.max(0.2 * data.cell, GOOD_FONT * over.pixel);
  // The labels' texts by their boxes. The picture's own labels lie under this canvas, and have none.
  const labels = new Map(pictureLabels().map(box => [box, null]));
  for (const jump of jumps.length <= MAX_ARROWS ? jumps : []) {
    const box = drawJump(over, jump, font, [...labels.keys()]);
    if (box) labels.set(box, jump.label);
  }
  const lineCounts = table ? drawTable(under, over, table, step, [...labels.keys()]) : new Set();
  if (track) drawRoutes(under, step);
  if (selected !== null) {
    over.beginPath();
    over.rect(...corner(selected), data.cell, data.cell);
    stroke(over, INK, 0.06, 2);
  }
  // Labels come last, since any line across one could hide its minus sign.
  for (const [box, text] of labels) {
    over.fillStyle = "#fff";
    over[text ? "fillRect" : "clearRect"](...box);
    if (text) write(over, text, box, font, ACCENT, box[2]);
  }
  return lineCounts;
}
