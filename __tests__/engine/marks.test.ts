import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { isWorthReading } from '../../src/engine/discover/survey.ts'
import { FAMILIES } from '../../src/families/index.ts'

const files = ['reported-faults', 'late-failures', 'install-configs', 'inventories', 'manifests']
  .flatMap((name) => readFileSync(`__tests__/fixtures/${name}.jsonl`, 'utf8').trim().split('\n'))
  .flatMap((line) => Object.entries<string>(JSON.parse(line).files))

test.each(FAMILIES.map((family, index) => [index + 1, family] as const))(
  'the quick tests pass all that family %i claims',
  (_, family) => {
    const claimed = files.filter(([path, text]) => family.recognise({ path, text, isPartial: false }))
    expect(claimed.length).toBeGreaterThan(100)
    const missed = claimed.filter(
      ([path, text]) => !isWorthReading(path) || !(family.marks.test(text) || family.isKnownPath(path)),
    )
    expect(missed).toEqual([])
  },
)
