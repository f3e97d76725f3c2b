import type { Hidden } from '../../secrets/line.ts'
import type { Place, Span } from '../../syntax/source.ts'
import { isDefinition, originsOf, type Origin } from '../../templates/provenance.ts'
import type { Rendering } from '../../templates/render.ts'

/** The values that a rendering prints, where they are written, by the kind of key that they fill in. */
export interface PlacedFlows {
  readonly public: readonly Place[]
  readonly secret: readonly Place[]
  /** Wherever in the rendering one of the secret ones stands. */
  readonly secretOutput: readonly Span[]
}

const [SHOWN, MASKED, SECRET] = [0, 1, 2]

function isLeaf(origin: Origin): boolean {
  return !isDefinition(origin) || origin.kind === 'scalar' || origin.kind === 'unknown'
}

/** `hidden` gives what the family's vocabulary masks in the rendering. */
export function flowsOf({ pieces, text }: Rendering, hidden: () => readonly Hidden[]): PlacedFlows {
  const printed = pieces
    .filter(({ isLiteral, start, end }) => !isLiteral && end > start)
    .map((piece) => ({ piece, origins: originsOf(piece.from) }))
    .filter(({ origins }) => origins.length)
  if (!printed.length) return { public: [], secret: [], secretOutput: [] }
  const levels = new Uint8Array(text.length)
  const spans = hidden().toSorted((a, b) => Number(a.isSecret) - Number(b.isSecret))
  for (const { start, end, isSecret } of spans) levels.fill(isSecret ? SECRET : MASKED, start, end)
  const [shown, secret] = [new Set<Origin>(), new Set<Origin>()]
  for (const { piece, origins } of printed) {
    const own = levels.subarray(piece.start, piece.end)
    const level = own.includes(SECRET) ? SECRET : own.includes(MASKED) ? MASKED : SHOWN
    // A collection that is laid out gives each member a piece of its own.
    const isLayout = !/\w/.test(text.slice(piece.start, piece.end))
    for (const origin of isLayout ? origins.filter(isLeaf) : origins) {
      if (level === SECRET) secret.add(origin)
      else if (level === SHOWN && isLeaf(origin)) shown.add(origin)
    }
  }
  const placeOf = ({ file, start, end }: Place): Place => ({ file, start, end })
  return {
    public: Array.from(shown, placeOf),
    secret: Array.from(secret, placeOf),
    secretOutput: printed.filter(({ origins }) => origins.some((each) => secret.has(each))).map(({ piece }) => piece),
  }
}
