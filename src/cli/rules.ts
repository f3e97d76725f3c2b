import { pageLink, PUBLISHED } from '../report/rule-link.ts'
import RULE_PAGES from '../report/rule-pages.json'
import { nearest } from '../support/nearest.ts'
import { quote } from '../support/quote.ts'
import { UsageError } from '../support/usage-error.ts'

export function rulesText(id: string | undefined): string {
  const ids = RULE_PAGES.map((rule) => rule.id)
  if (id === undefined) {
    const width = Math.max(...ids.map(({ length }) => length))
    return RULE_PAGES.map((rule) => `${rule.id.padEnd(width)}  ${rule.severity.padEnd(7)}  ${rule.summary}\n`).join('')
  }
  const rule = RULE_PAGES.find((each) => each.id === id)
  if (rule) return rule.page.replaceAll('](../../', `](${pageLink('', PUBLISHED)}`)
  const meant = nearest(id, ids)
  const hint = meant ? `Did you mean ${quote(meant)}?` : `${quote('shiftlint rules')} lists them.`
  throw new UsageError(`There is no rule ${quote(id)}. ${hint}`)
}
