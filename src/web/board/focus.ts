/** Puts the keyboard on the board, where a screen reader lets the arrow keys through. */
export function focusBoard(options: Pick<FocusOptions, 'focusVisible'> = {}): void {
  document.querySelector<HTMLElement>('.board[tabindex]')?.focus({ preventScroll: true, ...options });
}
