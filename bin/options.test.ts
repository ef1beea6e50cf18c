import { expect, test } from 'vitest';
import { banner } from './banner.js';
import { parseOptions } from './options.js';

test.each([
  [[], { host: '127.0.0.1', port: 4173, shared: false }],
  [['--host'], { host: '0.0.0.0', shared: true }],
  [['--host', '--port', '8080'], { host: '0.0.0.0', port: 8080 }],
  [['--port=0', '--host', '127.0.0.2'], { host: '127.0.0.2', port: 0 }],
])('%j', (args, options) => expect(parseOptions(args, undefined)).toMatchObject(options));

test.each([['--port', 'abc'], ['--port', '70000'], ['--port'], ['--prot', '1']])(
  '%s %s is refused by name',
  (...args) =>
    expect(() => parseOptions(args, undefined)).toThrow(args.at(1)?.length > 1 ? args[1] : args[0]),
);

test('sharing prints the Wi-Fi address first, with a QR code', () => {
  const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const options = { host: '0.0.0.0', port: 80, shared: true };
  const text = banner(options, {
    lo: at('127.0.0.1', true),
    a: at('172.17.0.1'),
    b: at('192.168.1.5'),
  });
  expect(text).toMatch(
    /open http:\/\/192\.168\.1\.5:80\/ or http:\/\/172\.17\.0\.1:80\/\n\n[█▀▄ \n]{300,}/,
  );
  expect(banner(options, {})).toContain('no network');
});
