/** Text is a function so that it follows the language. */
export interface Notice {
  readonly id: string;
  readonly text: () => string;
  readonly action?: { readonly label: () => string; readonly run: () => void };
}

/** Messages that stay until dismissed and never stop the game. */
export class Notices {
  shown: readonly Notice[] = $state.raw([]);
  #told: string[] = [];

  show(notice: Notice): void {
    this.shown = [...this.shown.filter(({ id }) => id !== notice.id), notice];
  }

  /** For a lasting condition, which would otherwise come back at every tap. */
  showOnce(notice: Notice): void {
    if (this.#told.includes(notice.id)) return;
    this.#told.push(notice.id);
    this.show(notice);
  }

  dismiss(id: string): void {
    this.shown = this.shown.filter((notice) => notice.id !== id);
  }
}
