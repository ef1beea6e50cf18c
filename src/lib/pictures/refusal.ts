export type PictureRefusal =
  /** Past `MAX_MEGABYTES`. */
  | 'tooHeavy'
  /** Past `MAX_MEGAPIXELS`, by itself or by the pictures inside it. */
  | 'tooWide'
  /** The file ends before its picture does. */
  | 'cutShort'
  /** An SVG that could hang the tab, or that needs other files. A PNG of it will do. */
  | 'tooComplex'
  /** There is nothing in it to see. */
  | 'blank'
  | 'unreadable';
