/** What a page says to the service worker. */
export type WorkerRequest =
  | {
      /** `check` reads the cache; `fill` first fetches what it lacks. Both answer with a boolean. */
      readonly type: 'check' | 'fill';
      readonly voice: string;
      readonly chants: boolean;
      /** The page's own version, which may be older than the worker's. */
      readonly version: string;
    }
  | { readonly type: 'takeOver' };
