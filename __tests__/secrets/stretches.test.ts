import fc from 'fast-check'
import { expect, test } from 'vitest'
import { VOCABULARY as ANSIBLE } from '../../src/families/ansible/vocabulary.ts'
import { VOCABULARY as INSTALL } from '../../src/families/install/vocabulary.ts'
import { MaskedFile } from '../../src/secrets/masked-file.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { runs } from '../support/arbitraries.ts'
import { ADDRESSED, CANARY, KEYED, URL_SLIPS, VALUE_SLIPS } from './positions.ts'

const TEXTS = [
  ...Object.values(KEYED).flatMap(([key, sign, around]) =>
    VALUE_SLIPS.map((slip) => around(key + sign + slip(CANARY))),
  ),
  ...Object.values(ADDRESSED).flatMap((around) => URL_SLIPS.map((url) => around(url))),
  { key: `sshKey: |\n  -----BEGIN RSA PRIVATE KEY-----\n\n  ${CANARY}${CANARY}\n  ${CANARY}\n` },
].flatMap((files) => Object.values<string>(files))

const ENDINGS = ['', '[nodes]\n', 'name: "{{ own }}"\n']

test('a stretch of a file is masked as it is in the whole', () => {
  let [heads, sections] = [0, 0]
  const vocabularies = fc.constantFrom(ANSIBLE, INSTALL)
  const [texts, endings] = [fc.constantFrom(...TEXTS), fc.constantFrom(...ENDINGS)]
  fc.assert(
    fc.property(
      texts,
      texts,
      endings,
      vocabularies,
      fc.array(fc.nat()),
      (first, second, ending, vocabulary, places) => {
        const file = new SourceFile('file', `own: word\n${first}\n${second}${'\n'.repeat(first.length * 4)}${ending}`)
        const [source, whole] = [new MaskedFile(file, vocabulary), new MaskedFile(file, vocabulary).shown]
        for (const place of places) {
          const start = place % (first.length + second.length)
          const shown = source.shownAt({ start, end: start })
          expect(shown.slice(file.lineAround(start))).toBe(whole.slice(file.lineAround(start)))
          heads += Number(shown.text.length < file.text.length)
          sections += Number(shown.text.startsWith('*') && !whole.text.startsWith('*'))
        }
      },
    ),
    runs(500),
  )
  expect(heads).toBeGreaterThan(100)
  expect(sections).toBeGreaterThan(20)
})

test('a secret far below is known again in a message about the head', () => {
  const file = new SourceFile('file', `baseDomain: example\n${'#\n'.repeat(200)}password: ${CANARY}\n`)
  const place = { file, start: 12, end: 19 }
  expect(new MaskedFile(file, INSTALL).redacted(`\`example\` or \`${CANARY}\``, place)).toBe('`example` or `***`')
})
