// Gives each test file of the web game fresh modules and a player of its own, as the page's start does.
import { vi } from 'vitest';

vi.resetModules();
vi.unstubAllGlobals();
vi.useRealTimers();
const { memoryStorage } = await import('../../src/web/platform/storage.ts');
const { setPageStores } = await import('../../src/web/store/define.ts');
const { openStores } = await import('../../src/web/store/stores.ts');

setPageStores(openStores(memoryStorage(), ''));
