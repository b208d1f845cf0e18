// Gives each test file of the web game a player of its own, as the page's start does.
import { memoryStorage } from '../../src/web/platform/storage.ts';
import { setPageStores } from '../../src/web/store/define.ts';
import { openStores } from '../../src/web/store/stores.ts';

setPageStores(openStores(memoryStorage(), ''));
