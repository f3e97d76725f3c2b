import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { nearestChoice } from '../../../support/nearest.ts'
import { quote } from '../../../support/quote.ts'
import { isDefined, keysOf } from './common/names.ts'
import { played } from './common/sample.ts'

/** Each is compared with every key of the variables' files. */
const MOST_NAMES = 50

export default {
  id: 'template/misspelt-variable',
  severity: 'warning',
  check({ file, evaluation }, report) {
    if (evaluation?.instance === undefined) return
    const missing = evaluation.renderings.flatMap(({ rendering }) => rendering.undefinedNames)
    for (const { name, place, siblings } of missing.slice(0, MOST_NAMES)) {
      const near = nearestChoice(name, siblings?.() ?? [...keysOf(evaluation)].filter((key) => key !== name))
      if (!near || !(siblings || isDefined(near, evaluation))) continue
      // A name that was worked out may be a secret, and `https_proxy` beside `http_proxy` is no slip.
      if (!place.file.slice(place).includes(name) || isPair(name, near, file.text)) continue
      report(place, `Nothing defines ${quote(name)}, but ${quote(near)} is defined.`, {
        consequence:
          evaluation.language === 'go' ? 'Helm prints nothing for it.' : 'Ansible stops here, unless the run sets it.',
        help: 'Spell it alike in the template and where it is set.',
        subject: name,
      })
    }
  },
} satisfies FileRule

/** The template uses both, and they differ only in an `s`. */
function isPair(name: string, near: string, template: string): boolean {
  return name.replaceAll('s', '') === near.replaceAll('s', '') && template.split(/\W+/).includes(near)
}

export const page = (): Page => ({
  summary: 'A variable that a template uses is spelt as it is defined.',
  why:
    'A variable with no definition may come from the command line, so that alone is not reported. One that is a ' +
    'slip of the keyboard away from a defined name is. There is no fix, as either spelling may be the wrong one.',
  examples: [
    {
      wrong: played('fips_enabled: true', 'fips: {{ fips_enabeld }}'),
      right: played('fips_enabled: true', 'fips: {{ fips_enabled }}'),
    },
  ],
})
