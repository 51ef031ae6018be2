// Breadth-first search over cell and discomfort. An arrival counts only if it is the coolest so far.
function search(input, recorder) {
  const [, , cooling, heating, ...rows] = input.trim().split(/\s+/);
  const map = rows.join("");
  const [start, goal] = [map.indexOf("S"), map.indexOf("E")];
  const after = (cell, before) =>
    "SH".includes(map[cell]) ? Math.max(0, before - cooling) : before + Number(heating);

  const least = recorder.table("Least discomfort so far");
  const firsts = recorder.table("First second");
  least.set(start, 0);
  firsts.set(start, 0);
  recorder.step(least, "The search starts on S with no discomfort. Each second tries every step, and staying.");
  let front = new Map([[start, 0]]);
  let idleSince = null;
  for (let second = 1; front.size && (recorder.searchesAll || firsts.now[goal] === Infinity); second++) {
    const next = new Map();
    for (const [from, before] of front) {
      for (const to of from === goal ? [] : [from, ...recorder.neighbours(from)]) {
        const toBeat = next.get(to) ?? Math.min(least.now[to], 100);
        if (map[to] !== "#" && after(to, before) < toBeat) next.set(to, after(to, before));
      }
    }
    const found = [...next.keys()].filter(cell => firsts.now[cell] === Infinity);
    const isIdle = next.size === front.size && [...next.keys()].every(cell => front.has(cell));
    if (!isIdle && idleSince !== null) {
      const span = idleSince < second - 1 ? `Seconds ${idleSince} to ${second - 1}` : `Second ${idleSince}`;
      recorder.step(least, `${span}: waiting indoors, which only makes the same cells cooler.`);
    }
    idleSince = isIdle ? idleSince ?? second : null;
    next.forEach((discomfort, cell) => least.set(cell, discomfort));
    found.forEach(cell => firsts.set(cell, second));
    const counts = `${found.length} reached for the first time, and ${next.size - found.length} cooler than before`;
    if (found.includes(goal)) recorder.step(least, `Second ${second} is the first to reach the goal.`);
    else if (!next.size) recorder.step(least, `Second ${second} improves nothing, so the search is over.`);
    else if (!isIdle) recorder.step(least, `Second ${second}: ${counts}.`);
    front = next;
  }
  if (recorder.searchesAll) recorder.step(firsts, "This is the first second at which each cell was reached.");
}
