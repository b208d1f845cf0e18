export const PRINTER = { path: 'M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z' };
export const SCREEN = { path: 'M3 4h18v12H3zM12 16v4M8 20h8' };
