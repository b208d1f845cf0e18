// Shared icons that the first view does without.
export const PLUS = { path: 'M12 5v14M5 12h14' };
export const PENCIL = { path: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3' };
export const LOCK = { path: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4' };
export const FLAG = { path: 'M5 21V4M5 5c5-3 9 3 14 0v9c-5 3-9-3-14 0' };
export const SHARE_ICON = { path: 'M21 3L10.5 13.5M21 3l-6.5 18-4-7.5L3 9.5z' };
export const QR_ICON = {
  path: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.01M14 20h.01M19 20h1v-1',
};
