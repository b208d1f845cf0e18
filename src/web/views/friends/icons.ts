export const FLAG = { path: 'M5 21V4M5 5c5-3 9 3 14 0v9c-5 3-9-3-14 0' } as const;
export const SCREEN = { path: 'M3 4h18v12H3zM12 16v4M8 20h8' } as const;
export const ENLARGE = { path: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5' } as const;
export const PENCIL = { path: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3' } as const;
export const LOCK = { path: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4' } as const;
export const CROWN = { path: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z' } as const;
