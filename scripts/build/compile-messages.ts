import { compile } from '@inlang/paraglide-js';
import { MESSAGE_OPTIONS } from './messages.ts';

await compile(MESSAGE_OPTIONS);
