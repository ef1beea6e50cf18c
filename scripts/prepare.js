// npm runs this when it packs, when it installs from a git URL, and after a plain install in a
// clone. Only the first two need the built app.
import { realpathSync } from 'node:fs';
import { ROOT, run } from './setup/shell.js';

const packing = ['pack', 'publish'].includes(process.env.npm_command ?? '');
const startedHere = realpathSync(process.env.INIT_CWD ?? ROOT) === realpathSync(ROOT);

// The build talks on stderr, since `npm pack` answers on stdout.
if (packing || !startedHere) run('node', ['scripts/launch.js', 'build'], { stdio: [0, 2, 2] });
