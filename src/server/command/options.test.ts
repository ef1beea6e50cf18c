import { expect, test } from 'vitest';
import { parseOptions } from './options.ts';

test.each([
  [[], { host: '127.0.0.1', port: 4173 }],
  [['--host'], { host: '0.0.0.0' }],
  [['--host', '--port', '8080'], { host: '0.0.0.0', port: 8080 }],
  [['--port=0', '--host', '127.0.0.2'], { host: '127.0.0.2', port: 0 }],
])('%j', (args, options) => expect(parseOptions(args, undefined)).toMatchObject(options));

test.each([['--port', 'abc'], ['--port', '70000'], ['--port'], ['--prot', '1']])(
  '%s %s is refused by name',
  (...args) =>
    expect(() => parseOptions(args, undefined)).toThrow(args.at(1)?.length > 1 ? args[1] : args[0]),
);
