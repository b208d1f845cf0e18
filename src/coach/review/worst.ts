/** About as many moves as a player takes in as one idea. */
const STRETCH = 10;

/** Given the indices of the moves that led away, in order: the one that begins the stretch with most of them. */
export function worstMoment(losing: readonly number[]): number | undefined {
  const counts = losing.map(
    (first, at) => losing.slice(at, at + STRETCH).filter((each) => each < first + STRETCH).length,
  );
  return losing[counts.indexOf(counts.reduce((most, count) => Math.max(most, count), 0))];
}
