import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { commandLine } from './shell.js';

test.each([
  [['vite', 'build', '--logLevel', 'warn'], 'vite build --logLevel warn'],
  [
    ['C:\\Program Files\\conda.bat', '-p', 'C:\\Users\\Cô Ba\\lô tô'],
    '"C:\\Program Files\\conda.bat" -p "C:\\Users\\Cô Ba\\lô tô"',
  ],
  [['conda', 'nodejs=24', 'D:\\Tết & bạn\\', ''], 'conda "nodejs=24" "D:\\Tết & bạn\\\\" ""'],
  [['playwright', '-g', 'say "Kinh"'], 'playwright -g "say ""Kinh"""'],
])('on Windows, %j keeps its words apart', (words, line) => expect(commandLine(words)).toBe(line));

test('a path with spaces survives the shell that Windows needs', () => {
  // This system's shell stands in for cmd.exe: both keep a quoted word whole.
  const script = `
    Object.defineProperty(process, 'platform', { value: 'win32' });
    const { run } = await import(${JSON.stringify(new URL('shell.js', import.meta.url).href)});
    Object.defineProperty(process, 'platform', { value: '${process.platform}' });
    run(process.execPath, ['-p', 'JSON.stringify(process.argv.slice(1))', 'lô tô/a b', 'c&d']);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script]);
  expect(JSON.parse(String(output))).toEqual(['lô tô/a b', 'c&d']);
});
