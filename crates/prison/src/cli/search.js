// Three 0-1 searches, on the map with a ring of floor around it, and then their sum.
function search(input, recorder) {
  const [, , , ...rows] = input.trim().split(/\s+/);
  const width = rows[0].length + 2;
  const padded = [".".repeat(width), ...rows.map(row => `.${row}.`), ".".repeat(width)].join("");
  const cells = [...rows.join("")].map((_, cell) => width + 1 + cell + 2 * Math.floor(cell / (width - 2)));
  const onMap = new Map(cells.map((index, cell) => [index, cell]));

  const sources = { A: padded.indexOf("$"), B: padded.lastIndexOf("$"), outside: 0 };
  const searches = Object.entries(sources).map(([name, source]) => {
    const table = recorder.table(say(`DOORS_FROM_${name.toUpperCase()}`));
    const counts = new Map([[source, 0]]);
    for (let level = [source], doors = 0; level.length; doors++) {
      const next = [];
      // Floor joins this level, and a door waits for the next.
      for (const from of level) {
        if (onMap.has(from)) table.set(onMap.get(from), doors);
        for (const to of recorder.neighbours(from, width, padded.length)) {
          if (padded[to] === "*" || counts.has(to)) continue;
          counts.set(to, padded[to] === "#" ? doors + 1 : doors);
          (padded[to] === "#" ? next : level).push(to);
        }
      }
      recorder.step(table, say(doors ? "LEVEL" : "FIRST_LEVEL", { table: table.name, doors }));
      level = next;
    }
    return counts;
  });

  const sums = recorder.table(say("SUM_TABLE"));
  const sum = index => searches.reduce((total, counts) => total + counts.get(index), padded[index] === "#" ? -2 : 0);
  cells.forEach((index, cell) => searches[0].has(index) && sums.set(cell, sum(index)));
  recorder.step(sums, `${say("ADD_THE_THREE")} ${recorder.mark.caption}`, { mark: recorder.mark.cell });
}
