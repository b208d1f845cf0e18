export const SHARE_ICON = { path: 'M21 3L10.5 13.5M21 3l-6.5 18-4-7.5L3 9.5z' } as const;

export const QR_ICON = {
  path: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.01M14 20h.01M19 20h1v-1',
} as const;
