/** Follows the quotes and brackets of a masked value, to tell where it may end. */
export class Balance {
  /** Brackets opened less brackets closed. It is negative once the collection around the value has ended. */
  brackets = 0
  #quote = ''
  #isEmpty = true

  get isOpen(): boolean {
    return this.#quote !== '' || this.brackets > 0
  }

  get isEmpty(): boolean {
    return this.#isEmpty
  }

  read(text: string): void {
    for (let at = 0; at < text.length; at++) {
      const character = text.charAt(at)
      if (this.#quote) {
        if (character === '\\' && this.#quote === '"') at++
        else if (character === this.#quote && text[at + 1] === "'" && character === "'") at++
        else if (character === this.#quote) this.#quote = ''
      } else if (character === '"' || character === "'") {
        if (this.#isEmpty || this.brackets > 0) this.#quote = character
      } else if (character === '[' || character === '{') this.brackets++
      else if (character === ']' || character === '}') this.brackets--
      if (character > ' ') this.#isEmpty = false
    }
  }
}
