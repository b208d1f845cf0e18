const TINTS = ['#ff8d68', '#3cbfa4', '#ffb938', '#6db9ff', '#ad8cf2', '#ff8fb8'];

/** The style that gives a chapter of Learn its colour, wherever it is shown. */
export const chapterTint = (chapter: number): string => `--tint:${TINTS[chapter % TINTS.length]}`;
