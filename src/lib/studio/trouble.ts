export type Cause =
  | 'insecure'
  | 'noRecorder'
  | 'refused'
  | 'noMicrophone'
  | 'microphoneBusy'
  | 'diskFull'
  | 'storageBlocked'
  | 'silent'
  | 'tooLong'
  | 'cueTooLong'
  | 'damaged'
  | 'fileTooBig'
  | 'zipTooBig'
  | 'tooManyFiles'
  | 'unknownName'
  | 'duplicate'
  | 'noClips';

/** A failure whose cause the screen can name. */
export class Trouble extends Error {
  readonly reason: Cause;

  constructor(reason: Cause) {
    super(reason);
    this.reason = reason;
  }
}

/** The cause of a `Trouble`. Anything else is a fault of ours, and is thrown on. */
export function causeOf(error: unknown): Cause {
  if (error instanceof Trouble) return error.reason;
  throw error;
}
