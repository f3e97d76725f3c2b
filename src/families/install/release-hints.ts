import { formatRange, parseRelease } from '../../formats/release.ts'
import type { ReleaseEvidence } from '../../model/evidence.ts'
import type { Claim, Unit } from '../../model/family.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import { nameOf } from '../../support/paths.ts'
import { quote } from '../../support/quote.ts'
import type { SourceFile } from '../../syntax/source.ts'

const HINTS = [
  [
    'imageSetRef',
    /imageSetRef(?:"?:|\/name)\s{0,200}(?:\{ *)?(?:(?:name|value): *)?["']?[A-Za-z-]{0,80}([45][.-]\d{1,2})/g,
  ],
  ['release image', /releaseImage"?: *["']?[\w./:-]{1,200}:([45]\.\d{1,2})/g],
] as const

/** For each hint, the releases that a file names by it. A file may lie beside many configs. */
const namedIn = memoizedWeakly(({ text }: SourceFile): string[][] => {
  if (!/imageSetRef|releaseImage/.test(text)) return []
  const uncommented = text.replace(/^ *#.*/gm, '')
  return HINTS.map(([, pattern]) =>
    Array.from(uncommented.matchAll(pattern), ([, release]) => release!.replace('-', '.')),
  )
})

function evidenceIn(claims: readonly Claim[]): ReleaseEvidence | undefined {
  for (const [index, [hint]] of HINTS.entries()) {
    const named = new Map<string, SourceFile>()
    for (const { file } of claims) for (const release of namedIn(file)[index] ?? []) named.set(release, file)
    const releases = [...named.keys()]
      .flatMap((release) => parseRelease(release) ?? [])
      .filter(({ major, minor }) => major > 4 || minor > 0)
    const [file] = named.values()
    if (file && releases.length)
      return { releases, why: `The ${hint} in ${quote(nameOf(file.path))} names ${formatRange(releases)}.` }
  }
  return undefined
}

const evidenceInFolder = memoizedWeakly(evidenceIn)

/** The release that a Hive ClusterDeployment or a release image names. A cluster's own files outrank others. */
export function hintedRelease({ members, dependsOn }: Unit): ReleaseEvidence | undefined {
  return evidenceIn(members) ?? evidenceInFolder(dependsOn)
}
