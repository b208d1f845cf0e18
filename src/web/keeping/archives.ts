import { photoArchive } from '../pictures/photos/archive.ts';
import type { Archive } from '../store/archive.ts';
import { speedArchive } from '../views/speed/history/speed-archive.ts';

export const ARCHIVES: readonly Archive[] = [photoArchive, speedArchive];
