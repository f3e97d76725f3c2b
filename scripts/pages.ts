// Writes what is derived from the rules: their pages, and the schema of `.shiftlint.yml`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { CONFIG_SHAPE } from '../src/engine/config/keys.ts'
import { allRules } from './rules/catalog.ts'
import { ruleIndex, rulePage } from './rules/page.ts'

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

const rules = await allRules()
const schema = { $schema: 'http://json-schema.org/draft-07/schema#', title: '.shiftlint.yml', ...CONFIG_SHAPE.schema }

rmSync('docs/rules', { recursive: true, force: true })
write('docs/rules/README.md', ruleIndex(rules))
for (const rule of rules) write(`docs/rules/${rule.id}.md`, rulePage(rule))
const rows = rules.map((rule) => {
  const { id, severity, summary, why } = rule
  return JSON.stringify({ id, severity, summary, why, page: rulePage(rule) })
})
write('src/report/rule-pages.json', `[\n${rows.join(',\n')}\n]\n`)
write('schemas/shiftlint.json', `${JSON.stringify(schema, undefined, 2)}\n`)
