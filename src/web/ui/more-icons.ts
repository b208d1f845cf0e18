// Shared icons that the first view does without.
export const PLUS = { path: 'M12 5v14M5 12h14' };
export const PENCIL = { path: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3' };
export const LOCK = { path: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4' };
export const FLAG = { path: 'M5 21V4M5 5c5-3 9 3 14 0v9c-5 3-9-3-14 0' };
export const SHARE_ICON = { path: 'M21 3L10.5 13.5M21 3l-6.5 18-4-7.5L3 9.5z' };
export const QR_ICON = {
  path: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.01M14 20h.01M19 20h1v-1',
};
export const BOLT = { path: 'M13 2L5 14h6l-1 8 9-12h-6z' };
export const WAND = { path: 'M4 20L15 9M17 2v3M20.5 9.5H22M19 5l2-2M11 4l1 1.5M18.5 13l1 1.5' };
export const DOWNLOAD = { path: 'M12 4v11M7 10l5 5 5-5M4 20h16' };
export const UPLOAD = { path: 'M12 15V4M7 9l5-5 5 5M4 20h16' };
export const CHART = { path: 'M4 4v16h16M8 9l4 5 3-3 5 5' };
export const PERSON = { path: 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-8 16-8 16 0' };
export const TRASH = { path: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13' };
export const LEARN = { path: 'M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5' };
export const LINK = {
  path: 'M9 15l6-6M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
};
