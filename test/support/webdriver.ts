// Firefox and WebKit over plain W3C WebDriver. Playwright cannot drive Debian's builds, and Selenium needs Node 22.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findOnPath } from '../../scripts/find-browser.ts';
import { freePort } from './postgres.ts';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
export const PATIENCE = { timeout: 60_000, interval: 50 };

const firefox = findOnPath('firefox-esr') ?? findOnPath('firefox');

export const ENGINES = [
  {
    name: 'Firefox',
    missing: firefox && findOnPath('geckodriver') ? undefined : 'firefox and geckodriver',
    command: (port) => ['geckodriver', '--port', port, '--websocket-port', '0'],
    capabilities: { 'moz:firefoxOptions': { binary: firefox, args: ['-headless'] } },
  },
  {
    name: 'WebKit',
    missing: findOnPath('WebKitWebDriver') && findOnPath('xvfb-run') ? undefined : 'WebKitWebDriver and xvfb-run',
    command: (port) => ['xvfb-run', '-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`],
    capabilities: {},
  },
];

export async function openBrowser({ command, capabilities }) {
  const port = String(await freePort());
  const home = mkdtempSync(join(tmpdir(), 'shuffle-browser-'));
  const [program, ...args] = command(port);
  const driver = spawn(program, args, { detached: true, stdio: 'ignore', env: { ...process.env, HOME: home } });
  const exited = once(driver, 'close');
  let root = `http://127.0.0.1:${port}`;

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const { value } = await (
      await fetch(root + path, {
        method,
        headers: { 'content-type': 'application/json' },
        body: body && JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error} at ${path} ${JSON.stringify(body)}: ${value.message}`);
    return value;
  }

  async function end() {
    process.kill(-driver.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    await vi.waitFor(() => send('/status'), PATIENCE);
    root += `/session/${(await send('/session', { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await send('/window/rect', { width: 1000, height: 800 });
  } catch (error) {
    await end();
    throw error;
  }

  const on = (xpath, action, body) =>
    vi.waitFor(async () => {
      const found = await send('/element', { using: 'xpath', value: xpath });
      await send(`/element/${found[ELEMENT]}/${action}`, body);
    }, PATIENCE);

  return {
    open: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    /** Runs a function in the page. */
    run: (code, ...values) => send('/execute/sync', { script: `return (${code})(...arguments)`, args: values }),
    /** Clicks the button, link or label of this name, in the topmost dialog if there is one. */
    press(name) {
      const named = `[self::button or self::a or self::label or self::summary][normalize-space()="${name}" or @aria-label="${name}"]`;
      return on(`(//*${named}[ancestor::dialog[@open] or not(//dialog[@open])])[last()]`, 'click', {});
    },
    click: (xpath) => on(xpath, 'click', {}),
    fill: (xpath, text) => on(xpath, 'value', { text }),
    keys(keys) {
      const actions = keys.flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'pause', duration: 12 },
        { type: 'keyUp', value },
      ]);
      return send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close: () => send('', undefined, 'DELETE').finally(end),
  };
}
