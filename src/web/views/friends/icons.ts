export const SCREEN = { path: 'M3 4h18v12H3zM12 16v4M8 20h8' } as const;
export const ENLARGE = { path: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5' } as const;
export const CROWN = { path: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z' } as const;
