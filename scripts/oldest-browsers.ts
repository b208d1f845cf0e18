/** The build is lowered to these. `src/web/public/old-browser.js` and docs/playing.md name them too. */
export const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome117', 'firefox125'];
