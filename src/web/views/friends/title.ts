/**
 * A name as it stands in its group's title. The server knows its own suggestions only when they are whole, and in a
 * title its word filter can read their number as letters: イ17 spells an English word.
 */
export const nameInTitle = (name: string): string => name.replace(/(?<=[\p{L}\p{M}]) ?\d\d$/u, '');
