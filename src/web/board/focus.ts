/** Puts the keyboard on the board, where a screen reader lets the arrow keys through. */
export function focusBoard(options: Pick<FocusOptions, 'focusVisible'> = {}): void {
  document.querySelector<HTMLElement>('.board[tabindex]')?.focus({ preventScroll: true, ...options });
}

/** For a game that begins: the whole board is in sight. It has no ring, since the player may have no keyboard. */
export function bringUpBoard(): void {
  scrollTo(0, 0);
  focusBoard({ focusVisible: false });
}
