export { startLoto } from '../../src/server/testing/programs.ts';
