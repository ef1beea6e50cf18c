// The main flow in WebKitGTK, which Playwright cannot drive, over plain WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { freePort, startSite } from '../support/site.ts';
import { until } from '../support/until.ts';

await test('a family plays a whole round in WebKit, and reloads it offline', async (t) => {
  const site = await startSite();
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  let session = 'session';

  async function send(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}/${session}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path} ${JSON.stringify([body, value])}`);
    return value;
  }
  t.after(async () => {
    await send('DELETE', '').finally(() => driver.kill());
    site.stop();
  });

  const find = async (value) =>
    String(Object.values(await send('POST', '/element', { using: 'xpath', value }))[0]);
  const press = (name, within = '') =>
    until(async () => {
      const button = await find(
        `${within}//button[normalize-space()="${name}" or @aria-label="${name}"][not(@aria-disabled="true")]`,
      );
      await send('POST', `/element/${button}/click`, {});
    });
  const texts = (selector) =>
    send('POST', '/execute/sync', {
      script:
        'return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent.trim())',
      args: [selector],
    });
  const expectCount = (selector, count) =>
    until(async () => assert.equal((await texts(selector)).length, count));
  const expectText = (selector, pattern) =>
    until(async () => assert.match((await texts(selector)).join(), pattern));
  const CARD = '[aria-label="Bảng của bạn"]';
  const HISTORY = '[aria-label="Thứ tự đã xổ"] li';

  const { sessionId, capabilities } = await until(() => send('POST', '', { capabilities: {} }));
  session = `session/${sessionId}`;
  t.diagnostic(`WebKitGTK ${capabilities.browserVersion}`);
  await send('POST', '/window/rect', { width: 1270, height: 1000 });

  await send('POST', '/url', { url: site.url });
  await press('Tôi làm quản trò');
  await expectCount('[aria-label="Số vừa xổ"]', 1);
  await press('Tạo bảng mới');
  await expectCount(`${CARD} button`, 45);
  const numbers = await texts(`${CARD} button`);
  let called = [];
  const isFull = (row) => numbers.slice(row * 5, row * 5 + 5).every((n) => called.includes(n));
  while (![...Array(9).keys()].some(isFull)) {
    await press('Xổ số');
    await expectCount(HISTORY, called.length + 1);
    called = await texts(HISTORY);
    if (numbers.includes(called.at(-1)))
      await press(called.at(-1), '//*[@aria-label="Bảng của bạn"]');
  }
  await expectText('dialog', /Kinh!/);
  await press('Chơi tiếp');

  const [code] = await texts(`${CARD} [data-code]`);
  await press('Dò vé');
  await send('POST', `/element/${await until(() => find('//dialog//input'))}/value`, {
    text: `${code}\uE007`,
  });
  await expectText('[aria-label="Kết quả"]', /Kinh đúng/);
  await press('Đóng');

  await press('Cài đặt');
  await expectText('dialog', /Đã sẵn sàng chơi khi không có mạng/);
  site.stop();
  await send('POST', '/refresh', {});
  await expectCount(HISTORY, called.length);
  await expectCount(
    `${CARD} [aria-pressed=true]`,
    called.filter((n) => numbers.includes(n)).length,
  );
});
