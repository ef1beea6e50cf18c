declare module 'virtual:polyfills' {
  /** This folder, bundled by `scripts/build/polyfills.ts`. */
  const script: string;
  export default script;
}
