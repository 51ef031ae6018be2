// Breadth-first search over cell and discomfort. An arrival counts only if it is the coolest so far.
function search(input, recorder) {
  const [, , cooling, heating, ...rows] = input.trim().split(/\s+/);
  const map = rows.join("");
  const [start, goal] = [map.indexOf("S"), map.indexOf("E")];
  const after = (cell, before) =>
    "SH".includes(map[cell]) ? Math.max(0, before - cooling) : before + Number(heating);

  const least = recorder.table(say("LEAST_TABLE"));
  const firsts = recorder.table(say("FIRST_TABLE"));
  least.set(start, 0);
  firsts.set(start, 0);
  recorder.step(least, say("SEARCH_START"));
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
      const [first, last] = [idleSince, second - 1];
      recorder.step(least, first < last ? say("SECONDS_WAIT", { first, last }) : say("SECOND_WAITS", { second: last }));
    }
    idleSince = isIdle ? idleSince ?? second : null;
    next.forEach((discomfort, cell) => least.set(cell, discomfort));
    found.forEach(cell => firsts.set(cell, second));
    const counts = { second, found: found.length, cooler: next.size - found.length };
    if (found.includes(goal)) recorder.step(least, say("SECOND_ARRIVES", counts));
    else if (!next.size) recorder.step(least, say("SECOND_SETTLES", counts));
    else if (!isIdle) recorder.step(least, say("SECOND_IMPROVES", counts));
    front = next;
  }
  if (recorder.searchesAll) recorder.step(firsts, say("FIRST_TABLE_SHOWN"));
  return { isCutShort: front.size > 0, endsOnRoute: true };
}
