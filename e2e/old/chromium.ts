// Playwright cannot drive a Chromium this old, so this speaks the DevTools protocol itself.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { OLD_CHROMIUMS, python } from '../../scripts/setup/old-chromiums.js';
import { outputUntil } from '../support/process.ts';
import { freePort } from '../support/site.ts';
import { PATIENCE_MS, until } from '../support/until.ts';

const PICTURES = '.cache/old-screenshots';

async function connect(port: number, onEvent) {
  const page = await until(async () => {
    const [first] = await (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
    assert.ok(first);
    return first;
  });
  const socket = new WebSocket(page.webSocketDebuggerUrl);
  const waiting = new Map();
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    (waiting.get(message.id) ?? onEvent)(message);
  };
  await once(socket, 'open');
  return async (method: string, params = {}) => {
    const id = waiting.size + 1;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, error } = await new Promise((resolve) => {
      waiting.set(id, resolve);
      setTimeout(resolve, PATIENCE_MS, { error: 'no answer' }).unref();
    });
    assert.ok(!error, `${method}: ${JSON.stringify(error)}`);
    return result;
  };
}

/** Runs in the page: the middle of a control that is in view, at rest, enabled and not covered. */
async function middleOf(selector, name) {
  const modal = document.querySelector('dialog[open]');
  const control = [...(modal ?? document).querySelectorAll(selector)].find(
    (each) =>
      each.getClientRects().length &&
      [each.textContent, each.getAttribute('aria-label')].some((text) =>
        new RegExp(`^${name}$`).test(text?.trim()),
      ),
  );
  if (!control || control.disabled) throw new Error(`Nothing to press is named ${name}`);
  control.scrollIntoView({ block: 'nearest' });
  await new Promise(requestAnimationFrame);
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  control.scrollIntoView({ block: 'center' });
  throw new Error(`${name} is covered`);
}

/** One page in a real old Chromium, with storage of its own. `faults` gathers what it complains of. */
export async function startOldChromium(version: string) {
  const { folder, package: qt } = OLD_CHROMIUMS[version];
  const port = await freePort();
  const child = spawn(python(), ['e2e/old/browser.py', qt], {
    env: {
      ...process.env,
      PYTHONPATH: folder,
      QT_QPA_PLATFORM: 'offscreen',
      QT_QUICK_BACKEND: 'software',
      QTWEBENGINE_DISABLE_SANDBOX: '1',
      QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
      QTWEBENGINE_CHROMIUM_FLAGS: '--disable-gpu --no-proxy-server --mute-audio',
    },
  });
  await outputUntil(child, /DevTools listening/);
  const faults = [];
  const send = await connect(port, ({ method, params }) => {
    if (method === 'Inspector.targetCrashed') faults.push('The page crashed');
    if (method === 'Runtime.exceptionThrown')
      faults.push(params.exceptionDetails.exception?.description);
    if (method === 'Runtime.consoleAPICalled' && params.type === 'error') faults.push(params.args);
    if (method === 'Log.entryAdded' && params.entry.source === 'security')
      faults.push(params.entry);
  });
  for (const domain of ['Inspector', 'Runtime', 'Log', 'Page']) await send(`${domain}.enable`);

  async function evaluate(run, ...args) {
    const { result, exceptionDetails } = await send('Runtime.evaluate', {
      expression: `(${run})(...${JSON.stringify(args)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    assert.ok(!exceptionDetails, exceptionDetails?.exception?.description);
    return result.value;
  }

  let moves = 0;
  return {
    faults,
    evaluate,
    stop: () => child.kill(),
    resize: (width: number, height: number) =>
      send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: false,
      }),
    async goto(url: string) {
      await evaluate(() => (window.left = true));
      await send('Page.navigate', { url });
      await until(async () => assert.ok(await evaluate(() => !window.left && !!document.body)));
    },
    /** `name` is a pattern for the control's whole text or label. */
    async press(name: string | number, selector = 'button') {
      const point = await until(async () => {
        // The stage's buttons come back when the pointer moves.
        await send('Input.dispatchMouseEvent', {
          type: 'mouseMoved',
          x: 1 + (moves++ % 2) * 20,
          y: 1,
        });
        return evaluate(middleOf, selector, name);
      });
      for (const type of ['mousePressed', 'mouseReleased']) {
        await send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
      }
    },
    async enter(selector: string, text: string) {
      await until(() => evaluate((field) => document.querySelector(field).focus(), selector));
      await send('Input.insertText', { text });
      // What Enter does. The key itself cannot be sent: Qt 5 never answers it.
      await evaluate(() =>
        document.activeElement.form.querySelector('button:not([type=button])').click(),
      );
    },
    /** Waits until the texts of these elements, joined by spaces, match, and gives them. */
    shows: (selector: string, pattern: RegExp) =>
      until(async () => {
        const read = (all) =>
          [...document.querySelectorAll(all)].map((each) => each.textContent.trim());
        const text = (await evaluate(read, selector)).join(' ');
        assert.match(text, pattern);
        return text;
      }),
    async picture(name: string) {
      // For the eye alone: nothing is asserted of what an entrance animation leaves.
      await pause(900);
      const { data } = await send('Page.captureScreenshot');
      mkdirSync(PICTURES, { recursive: true });
      writeFileSync(`${PICTURES}/${version}-${name}.png`, data, 'base64');
    },
  };
}
