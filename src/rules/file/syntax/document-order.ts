import type { Page } from '../../../model/page.ts'
import type { RuleHeader } from '../../../model/rule.ts'

export default { id: 'syntax/document-order', severity: 'warning' } satisfies RuleHeader

export const page = (): Page => ({
  summary: 'The install-config must be the first YAML document of its file, and all of it.',
  why: 'The installer reads the first document alone. A line with `---` or `...` ends it.',
  examples: [{ wrong: '---\nfips: true', right: 'fips: true' }],
})
