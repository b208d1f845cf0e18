import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

const pixels = await decode({ buffer: workerData });
parentPort!.postMessage(pixels, [pixels.data.buffer as ArrayBuffer]);
