/** The rules for picture files, the same in the browser and in `shuffle pictures add`. */
export { heifColourProfile } from './heif.ts';
export * from './identify.ts';
export * from './inspect.ts';
export { inkProfile, relabelJpeg, withFlatInks } from './jpeg.ts';
export * from './limits.ts';
export { pngGamma } from './png.ts';
