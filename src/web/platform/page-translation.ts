// A browser that translates the page swaps its text nodes for <font> elements, while the game goes on writing to the
// nodes that it made. So as soon as one of those changes or goes, the swap is undone, and the browser translates afresh.

/** What the translator did to each element's children, in order. */
const swaps = new WeakMap<Node, MutationRecord[]>();
const parents = new WeakMap<Node, Node>();

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

export function survivePageTranslation(): void {
  const page = new MutationObserver(noteSwaps);
  const takenOut = new MutationObserver((changes) => {
    for (const { target } of changes) undoSwaps(target);
  });

  function noteSwaps(records: readonly MutationRecord[]): void {
    const translated = new Set(
      records.filter((each) => [...each.addedNodes].some(isTranslation)).map((each) => each.target),
    );
    for (const record of records.filter(({ target }) => translated.has(target))) {
      swaps.set(record.target, [...(swaps.get(record.target) ?? []), record]);
      for (const node of record.removedNodes)
        if (node instanceof Text && !node.parentElement) watch(node, record.target);
    }
  }

  function watch(text: Text, parent: Node): void {
    parents.set(text, parent);
    takenOut.observe(text, { characterData: true });
    // Preact asks a node for its parent before it removes the node, or puts another in front of it.
    Object.defineProperty(text, 'parentNode', {
      configurable: true,
      get(): Node | null {
        undoSwaps(text);
        return text.parentNode;
      },
    });
  }

  function undoSwaps(text: Node): void {
    noteSwaps(page.takeRecords());
    const parent = parents.get(text);
    if (!parent) return;
    for (const { addedNodes, removedNodes, nextSibling } of swaps.get(parent)!.toReversed()) {
      const standIn = [...addedNodes].find((node) => node.parentElement === parent);
      for (const node of removedNodes) {
        parents.delete(node);
        Reflect.deleteProperty(node, 'parentNode');
        parent.insertBefore(node, standIn ?? (nextSibling?.parentElement === parent ? nextSibling : null));
      }
      for (const node of addedNodes) if (node.parentElement === parent) parent.removeChild(node);
    }
    swaps.delete(parent);
    page.takeRecords();
  }

  page.observe(document.body, { childList: true, subtree: true });
}
