// The steps: the search's, then each route's, then the conclusion. Cells are numbered in reading order.
//
// The problem's `search(input, recorder)` runs once, on the contest's input. It fills tables from
// `recorder.table(name)`, and calls `recorder.step(table, caption, extras)` after each step. The extras are
// a `mark` cell, and `jumps()`, which lists { from, to, label, caption } when the step is shown. It may
// return `describe`, which says more about a cell, `isUnsettled` if its tables hold no answer,
// `isCutShort` if it stopped at the goal, and `endsOnRoute` if the conclusion needs the route's values.

const $ = id => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const cellCount = data.columns * data.rows;
const tables = [];
const steps = [];

/** A sentence of the catalogue with its slots filled, as `Sentence::fill` does it. */
function say(name, values = {}) {
  const hasZero = clause => Object.keys(values).some(slot => values[slot] === 0 && clause.includes(`{${slot}}`));
  const text = data.sentences[name].replace(/\[(.*?)\]/g, (_, clause) => (hasZero(clause) ? "" : clause));
  return text.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, slot, singular, plural) =>
    singular === undefined ? values[slot] : values[slot] === 1 ? singular : plural);
}

const coordinates = cell => [cell % data.columns, Math.floor(cell / data.columns)];
const place = cell => `(${coordinates(cell)})`;

/** A number for each cell, or Infinity, which remembers what it held after every step. */
class Table {
  constructor(name) {
    Object.assign(this, { name, least: Infinity, most: -Infinity, firstStep: steps.length, lastStep: Infinity });
    this.now = Array(cellCount).fill(Infinity);
    // For each cell, steps and values in turn.
    this.history = this.now.map(() => []);
    tables.push(this);
  }

  set(cell, value) {
    const history = this.history[cell];
    if (history.at(-2) === steps.length) history.length -= 2;
    history.push(steps.length, value);
    this.now[cell] = value;
    this.doneStep = steps.length;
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

  existsAt(step) {
    return this.firstStep <= step && step <= this.lastStep;
  }
}

const { describe, isUnsettled, isCutShort, endsOnRoute } = search(data.input, {
  searchesAll: data.searchesAll,
  mark: data.mark,
  table: name => new Table(name),
  step: (table, caption, extras) => steps.push({ table, caption, ...extras }),
  neighbours(cell, columns = data.columns, count = cellCount) {
    const x = cell % columns;
    const around = [cell - columns, x > 0 ? cell - 1 : -1, x < columns - 1 ? cell + 1 : -1, cell + columns];
    return around.filter(other => other >= 0 && other < count);
  },
}) ?? {};

const lastOfSearch = steps.length - 1;
if (isUnsettled) tables.forEach(table => (table.lastStep = lastOfSearch));
// A route has a table of its own, since it need not pass a cell with the search's value for it.
for (const track of data.tracks) {
  const table = new Table(track.title);
  for (const [cell, value, caption] of track.visits) {
    table.set(cell, value);
    steps.push({ table, caption, track, cell });
  }
  table.lastStep = steps.length - 1;
}
let lastTable = isUnsettled ? null : steps[lastOfSearch].table;
// The conclusion then speaks only of the route, and of the greatest of its values.
if (data.tracks.length === 1 && (endsOnRoute || !data.searchesAll)) {
  lastTable = Object.assign(tables.at(-1), { lastStep: Infinity });
  data.tracks[0].visits.forEach(([cell, value]) => lastTable.set(cell, Math.max(value, lastTable.now[cell])));
}
steps.push({ table: lastTable, caption: data.conclusion, mark: steps[lastOfSearch].mark });
