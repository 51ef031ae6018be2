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

  const times = recorder.table("Time");
  times.set(0, 0);
  recorder.step(times, "Bellman-Ford starts with time 0 on the entrance. Each round tries every step and hole once.");
  // Only a cell that improved in the last round can improve another in this one.
  let improved = new Map([[0, 0]]);
  for (let round = 1; round <= exit + 1 && improved.size; round++) {
    const before = improved;
    improved = new Map();
    for (const [from, time] of before) {
      for (const [to, duration] of moves(from)) {
        if (time + duration >= times.now[to]) continue;
        times.set(to, time + duration);
        improved.set(to, time + duration);
      }
    }
    const count = `${improved.size} ${improved.size === 1 ? "cell" : "cells"}`;
    recorder.step(times,
      !improved.size ? `Round ${round} improves nothing, so these times are the least.`
      : round > exit ? `Round ${round} still improves ${count}. A walk of ${round} moves repeats a cell, so a cycle gains time.`
      : `Round ${round} improves ${count}.`);
  }
  return cell => {
    const [to, time] = holes.get(cell) ?? [];
    return holes.has(cell) ? `Its hole leads to (${to % width},${Math.floor(to / width)}) in ${time} s.` : "";
  };
}
