// Bellman-Ford. Each round works from the round before, so round k has the best walks of k moves.
function search(input, recorder) {
  const numbers = input.trim().split(/\s+/).map(Number).values();
  const read = () => numbers.next().value;
  const [width, height] = [read(), read()];
  const readCell = () => read() + read() * width;
  const gravestones = new Set(Array.from({ length: read() }, readCell));
  const holes = new Map(Array.from({ length: read() }, () => [readCell(), [readCell(), read()]]));
  const exit = width * height - 1;
  const moves = cell => {
    if (holes.has(cell)) return [holes.get(cell)];
    return recorder.neighbours(cell).filter(to => cell !== exit && !gravestones.has(to)).map(to => [to, 1]);
  };

  const signed = time => (time < 0 ? `${time}` : `+${time}`);
  const jump = (from, to, duration, time) => ({
    from,
    to,
    label: say("HOLE_TIME", { time: signed(duration) }),
    caption: say("HOLE_IMPROVES", { from: place(from), to: place(to), change: signed(duration), time }),
  });

  const times = recorder.table(say("SEARCH_TABLE"));
  times.set(0, 0);
  recorder.step(times, say("SEARCH_START"));
  // Only a cell that improved in the last round can improve another in this one.
  let improved = new Map([[0, 0]]);
  for (let round = 1; round <= exit + 1 && improved.size; round++) {
    const before = improved;
    const falls = new Map();
    improved = new Map();
    for (const [from, time] of before) {
      for (const [to, duration] of moves(from)) {
        if (time + duration >= times.now[to]) continue;
        times.set(to, time + duration);
        improved.set(to, time + duration);
        if (holes.has(from)) falls.set(to, [from, to, duration, time + duration]);
        else falls.delete(to);
      }
    }
    const outcome = !improved.size ? "ROUND_SETTLES" : round > exit ? "ROUND_FINDS_CYCLE" : "ROUND_IMPROVES";
    const jumps = () => [...falls.values()].map(fall => jump(...fall));
    recorder.step(times, say(outcome, { round, count: improved.size }), { jumps });
  }
  const describe = cell => {
    const [to, time] = holes.get(cell) ?? [];
    return holes.has(cell) ? say("HOLE_LEADS", { to: place(to), change: signed(time) }) : "";
  };
  return { describe, isUnsettled: improved.size > 0 };
}
