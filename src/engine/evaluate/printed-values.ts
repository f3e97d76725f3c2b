import type { Overview } from '../../model/evidence.ts'
import type { Flows } from '../../secrets/flows.ts'
import { hiddenIn } from '../../secrets/scan.ts'
import type { Vocabulary } from '../../secrets/vocabulary.ts'
import { lazy } from '../../support/memoized.ts'
import type { Span } from '../../syntax/source.ts'
import type { OutputPiece } from '../../templates/output.ts'
import { isLeaf, originsOf, type Origin } from '../../templates/provenance.ts'

/** A stretch of a rendering that a tag printed. */
interface Print extends Span {
  readonly origins: readonly Origin[]
}

const [SHOWN, MASKED, SECRET] = [0, 1, 2]

/**
 * Which of the values that a rendering prints fill in public keys, and which secret ones. It takes masking the text to
 * tell, so that waits until something is to be shown, and little of the rendering is kept for it.
 */
export class PrintedValues {
  readonly #prints: Print[] = []
  readonly #text: string
  readonly #vocabulary: Vocabulary

  constructor(pieces: readonly OutputPiece[], text: string, vocabulary: Vocabulary) {
    this.#text = text
    this.#vocabulary = vocabulary
    for (const { isLiteral, start, end, from } of pieces) {
      const origins = isLiteral || end === start ? [] : originsOf(from)
      if (origins.length) this.#prints.push({ start, end, origins })
    }
  }

  readonly #sorted = lazy(() => {
    const [text, shown, secret] = [this.#text, new Set<Origin>(), new Set<Origin>()]
    const levels = new Uint8Array(text.length)
    const hidden = this.#prints.length ? hiddenIn(text, this.#vocabulary) : []
    for (const { start, end, isSecret } of hidden.toSorted((a, b) => Number(a.isSecret) - Number(b.isSecret)))
      levels.fill(isSecret ? SECRET : MASKED, start, end)
    for (const { start, end, origins } of this.#prints) {
      const own = levels.subarray(start, end)
      const level = own.includes(SECRET) ? SECRET : own.includes(MASKED) ? MASKED : SHOWN
      // A collection that is laid out gives each member a piece of its own.
      const isLayout = !/\w/.test(text.slice(start, end))
      for (const origin of isLayout ? origins.filter(isLeaf) : origins) {
        if (level === SECRET) secret.add(origin)
        else if (level === SHOWN && isLeaf(origin)) shown.add(origin)
      }
    }
    return { shown, secret }
  })

  /** Wherever in the rendering one of the secret values stands. */
  readonly secretOutput = lazy((): Span[] =>
    this.#prints.filter(({ origins }) => origins.some((origin) => this.#sorted().secret.has(origin))),
  )

  /** The files that the values are written in. */
  get paths(): string[] {
    return [...new Set(this.#prints.flatMap(({ origins }) => origins.map(({ file }) => file.path)))]
  }

  flowsIn(path: string): Flows {
    const within = (origins: Set<Origin>): Span[] => [...origins].filter(({ file }) => file.path === path)
    return { public: within(this.#sorted().shown), secret: within(this.#sorted().secret) }
  }

  isSecretIn(text: string): boolean {
    const secrets = this.secretOutput().map(({ start, end }) => this.#text.slice(start, end).toLowerCase())
    return secrets.some((secret) => /\w/.test(secret) && text.toLowerCase().includes(secret))
  }
}

/** Whether a value of a cluster may be shown, as none of the secrets of its renderings went into it. */
export type IsPublic = (text: string) => boolean

export function isPublicAmong(printed: readonly PrintedValues[]): IsPublic {
  return (text) => !printed.some((values) => values.isSecretIn(text))
}

/** Most reports show no overview, so its secrets are sought only when it is read. */
export function publicOverview({ name, platform, networks }: Overview, isPublic: IsPublic): Overview {
  return {
    platform,
    get name() {
      return name && isPublic(name) ? name : undefined
    },
    get networks() {
      return networks.filter(({ cidr }) => isPublic(cidr))
    },
  }
}
