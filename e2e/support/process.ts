/** Resolves with the match once a child process has printed it, and rejects if it ends first. */
export const outputUntil = (child, pattern: RegExp) =>
  new Promise<RegExpExecArray>((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        const match = pattern.exec((output += chunk));
        if (match) resolve(match);
      });
    }
    child.on('exit', () => reject(new Error(`It ended without printing ${pattern}:\n${output}`)));
  });
