/** An immutable list that grows in constant time, so a move costs the same however long the game is. */
export type Stack<T> = { readonly top: T; readonly below: Stack<T>; readonly size: number } | undefined;

export const push = <T>(below: Stack<T>, top: T): Stack<T> => ({ top, below, size: (below?.size ?? 0) + 1 });

/** The items from index `from` on, oldest first. */
export function stackItems<T>(stack: Stack<T>, from = 0): T[] {
  const items: T[] = [];
  for (let node = stack; node && node.size > from; node = node.below) items.push(node.top);
  return items.reverse();
}
