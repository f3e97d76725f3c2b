// Writes what is derived from the rules: their pages, and the schema of `.shiftlint.yml`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { RULE_LEVELS, SELECTORS } from '../src/engine/config/config.ts'
import { METHODS } from '../src/model/target.ts'
import { allRules } from './rules/catalog.ts'
import { ruleIndex, rulePage } from './rules/page.ts'

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

const oneOrMore = (item: object, description: string): object => ({
  description,
  anyOf: [item, { type: 'array', items: item }],
})
const text = { type: 'string' }
const release = { anyOf: [{ type: 'string', pattern: '^v?[3-9]\\.\\d{1,2}(\\.\\d{1,4})?$' }, { type: 'number' }] }

const rules = await allRules()

const section = {
  release: oneOrMore(release, 'The release to judge for. List a 3.x and a later one to cover both kinds of file.'),
  method: { description: 'The install method to judge for.', enum: METHODS },
  rules: { $ref: '#/definitions/rules' },
}

const schema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: '.shiftlint.yml',
  type: 'object',
  additionalProperties: false,
  properties: {
    ...section,
    ignore: oneOrMore(text, 'Files and folders to leave alone, as globs from the top of the repository.'),
    variables: oneOrMore(text, "The team's own inventory variables, as globs."),
    overrides: {
      description: 'Settings for some paths. Later entries win.',
      type: 'array',
      items: {
        type: 'object',
        additionalProperties: false,
        required: ['paths'],
        properties: { paths: oneOrMore(text, 'Files and folders, as globs.'), ...section },
      },
    },
  },
  definitions: {
    rules: {
      description: 'A severity or off, by rule id or by area/*.',
      type: 'object',
      propertyNames: { enum: SELECTORS },
      // YAML 1.1 reads an unquoted `off` as false.
      additionalProperties: { enum: [...RULE_LEVELS, false] },
    },
  },
}

rmSync('docs/rules', { recursive: true, force: true })
write('docs/rules/README.md', ruleIndex(rules))
for (const rule of rules) write(`docs/rules/${rule.id}.md`, rulePage(rule))
const rows = rules.map((rule) => {
  const { id, severity, summary, why } = rule
  return JSON.stringify({ id, severity, summary, why, page: rulePage(rule) })
})
write('src/report/rule-pages.json', `[\n${rows.join(',\n')}\n]\n`)
write('schemas/shiftlint.json', `${JSON.stringify(schema, undefined, 2)}\n`)
