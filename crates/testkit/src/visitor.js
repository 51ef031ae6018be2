// Uses a page as a person would, and leaves what it saw as the body, in JSON.

const shown = id => document.getElementById(id).textContent;
const stepNumbers = () => shown("count").match(/\d+/g).map(Number);

/** Returns whether the focused control was left to act on the key too. */
function press(key, shiftKey = false) {
  const event = new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true });
  return document.activeElement.dispatchEvent(event);
}

function tap(cell) {
  const canvas = document.getElementById("over");
  const box = canvas.getBoundingClientRect();
  const [x, y] = centre(cell).map(side => (side * box.width) / data.extent[0]);
  canvas.dispatchEvent(new PointerEvent("pointerdown", { clientX: box.left + x, clientY: box.top + y }));
  return shown("probe");
}

const seen = { heading: document.querySelector("h1").textContent, counts: [], cells: [], moments: [] };
// The menu would take these keys for itself.
document.getElementById("table").focus();
for (const key of ["ArrowLeft", "ArrowRight", "Home", "PageDown", "PageUp", "End"]) {
  if (!press(key)) seen.counts.push(stepNumbers());
}
seen.conclusion = shown("caption");
["ArrowDown", "ArrowDown", "ArrowRight"].forEach(key => press(key, true));
seen.selected = shown("probe");
for (let cell = 0; cell < cellCount; cell += Math.ceil(cellCount / 40)) {
  seen.cells.push([...coordinates(cell), tap(cell)]);
}
// Back from the conclusion, along the routes. A long one would take minutes to draw.
for (press("ArrowLeft"); steps[step].track && seen.moments.length < (cellCount > 100 ? 5 : 500); press("ArrowLeft")) {
  seen.moments.unshift({ caption: shown("caption"), probe: tap(steps[step].cell), table: table.name });
}
seen.isWholeWalk = !steps[step].track;
seen.beforeWalk = shown("caption");
seen.fits = document.documentElement.scrollWidth <= innerWidth;
seen.leastButton = Math.min(...[...document.querySelectorAll("button")].flatMap(it => [it.offsetWidth, it.offsetHeight]));

// Whatever is written on the map at any of the first steps or at the last, beside the holes and labels.
const written = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y, width) {
  written.push({ text, box: [x + 0.1, y + 0.1, Math.min(width, this.measureText(text).width) - 0.2, 0.9 * parseFloat(this.font)] });
  fillText.apply(this, arguments);
};
Object.assign(seen, { covered: [], labels: 0 });
for (const index of data.holes.length ? [...steps.keys()].filter(index => index < 12 || index === steps.length - 1) : []) {
  written.length = 0;
  jump(index);
  const labels = [...pictureLabels().map(box => ({ text: "picture", box })), ...written.filter(({ text }) => / s$/.test(text))];
  for (const label of labels) {
    // A turn number is square, and belongs on its hole.
    const holes = Math.abs(label.box[2] - label.box[3]) < 1 ? [] : holeBoxes.map(box => ({ text: "hole", box }));
    const others = [...written, ...holes].filter(other => other !== label && overlap(other.box, label.box));
    seen.covered.push(...others.map(other => `step ${index}: ${label.text} and ${other.text}`));
  }
  seen.labels += labels.length;
}

document.getElementById("end").focus();
press("Home");
seen.spacePressesButton = press(" ");
// The page draws itself again once it has loaded, which is no step.
new MutationObserver((_, observer) => {
  if (step === 0) return;
  observer.disconnect();
  seen.counts.push(stepNumbers());
  press(" ");
  document.body.replaceChildren(JSON.stringify(seen).replace(/[<>&]/g, sign => `\\u00${sign.charCodeAt().toString(16)}`));
}).observe(document.getElementById("count"), { childList: true });
