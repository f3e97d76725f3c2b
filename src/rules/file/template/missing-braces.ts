import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { isDefined } from './common/names.ts'
import { played } from './common/sample.ts'

/** One word could be a value by chance, so the name must have two. */
const NAME_AS_VALUE = /^([ -]*[\w.-]+(?:: +|=)["']?)([a-z][a-z\d]*(?:_[a-z\d]+){1,9})["']? *\r?$/gm

export default {
  id: 'template/missing-braces',
  severity: 'warning',
  check({ file, evaluation }, report) {
    if (evaluation?.instance === undefined || evaluation.language !== 'jinja') return
    for (const { 1: key = '', 2: name = '', index } of file.text.matchAll(NAME_AS_VALUE)) {
      if (!isDefined(name, evaluation)) continue
      const start = index + key.length
      report({ file, start, end: start + name.length }, 'This is the name of a variable, but it has no braces.', {
        consequence: 'The name is written out in place of its value.',
        help: 'Put it in `{{ }}`, unless a later step replaces it.',
      })
    }
  },
} satisfies FileRule

export const page = (): Page => ({
  summary: "A variable's name stands in braces.",
  why: 'Without them Jinja copies the name, which then looks like a placeholder and passes every other check.',
  examples: [
    {
      wrong: played('ssh_key: ""', 'fips: {{ fips }}', 'sshKey: ssh_key'),
      right: played('ssh_key: ""', 'fips: {{ fips }}', "sshKey: '{{ ssh_key }}'"),
    },
  ],
})
