// The rules of riddles once more, on their text and as plainly as can be. It shares no code with `src/riddles`.

export function referee(text) {
  const [start, goal] = text.split(' > ').map((grid) => grid.split(/[ /]/));
  const width = text.split(' > ')[0].split('/')[0].split(' ').length;
  const distance = (a, b) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const away = (word, cell) =>
    /[A-Z]/.test(word) ? Math.min(...goal.flatMap((home, at) => (home === word[0] ? distance(cell, at) : []))) : 0;
  const isHome = (cells) => goal.every((home, cell) => home === '.' || cells[cell][0] === home);

  function movesFrom(cells) {
    const gap = cells.indexOf('0');
    return Object.entries({ U: gap + width, D: gap - width, L: gap + 1, R: gap - 1 }).flatMap(([move, from]) => {
      const word = cells[from];
      if (!word || distance(from, gap) !== 1 || word === '#' || word.endsWith('UD'.includes(move) ? '-' : '|'))
        return [];
      const next = cells.with(gap, word === '*' ? '#' : word).with(from, '0');
      return { move, next, from, to: gap, leadsAway: away(word, gap) > away(word, from) };
    });
  }

  /** Breadth first, by the moves that are allowed. */
  function fewest(from = start, allowed = () => true) {
    const seen = new Map([[from.join(), [from, 0]]]);
    for (const [cells, depth] of seen.values()) {
      if (isHome(cells)) return depth;
      for (const { next } of movesFrom(cells).filter(allowed)) {
        if (!seen.has(next.join())) seen.set(next.join(), [next, depth + 1]);
      }
    }
    return undefined;
  }

  /** One try of a player who moves at random, and never straight back unless there is no other move. */
  function winsByLuck(most, random) {
    let [cells, back] = [start, -1];
    for (let turn = 0; turn < most && !isHome(cells); turn++) {
      const all = movesFrom(cells);
      const onward = all.length > 1 ? all.filter(({ from }) => from !== back) : all;
      if (onward.length === 0) break;
      ({ next: cells, to: back } = onward[Math.floor(random() * onward.length)]);
    }
    return isHome(cells);
  }

  const after = (moves) =>
    moves.reduce((cells, move) => movesFrom(cells).find((each) => each.move === move).next, start);
  const needsDetour = () => fewest(start, ({ leadsAway }) => !leadsAway) !== fewest();
  return { start, isHome, movesFrom, fewest, after, needsDetour, winsByLuck };
}
