import { METHODS } from '../../model/target.ts'
import configRule from '../../rules/file/shiftlint/config.ts'
import { Field } from '../../syntax/field.ts'
import { messageOf } from '../../syntax/parsed.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { literalTemplate } from '../../syntax/template/template.ts'
import { readYaml } from '../../syntax/yaml/read.ts'
import { diagnosticAt } from '../judge/diagnostic.ts'
import { RULE_LEVELS, SELECTORS, type Config, type RuleLevel, type Section } from './config.ts'
import { FieldReader } from './field-reader.ts'

export function readConfig(file: SourceFile): Config {
  const { roots, errors } = readYaml(file, {
    dialect: 'ansible',
    template: literalTemplate(file.text),
    isLiteral: true,
  })
  const top = new Field(roots[0]?.kind === 'unknown' ? undefined : roots[0])
  const read = new FieldReader()

  function sectionIn(map: Field, ownKeys: readonly string[]): Section {
    read.members(map, ['release', 'method', 'rules', ...ownKeys], 'setting')
    const rules = new Map<string, RuleLevel>()
    for (const member of read.members(map.child('rules'), SELECTORS, 'rule')) {
      const level = read.choice(member, RULE_LEVELS)
      if (level) rules.set(member.name, level)
    }
    return { releases: read.releases(map.child('release')), method: read.choice(map.child('method'), METHODS), rules }
  }

  function overrideIn(map: Field): Section {
    const paths = read.texts(map.child('paths'))
    if (!paths.length) read.report(map, 'An override needs `paths`.')
    return { ...sectionIn(map, ['paths']), paths }
  }

  return {
    sections: [
      sectionIn(top, ['ignore', 'variables', 'overrides']),
      ...read.items(top.child('overrides')).map(overrideIn),
    ],
    ignore: read.texts(top.child('ignore')),
    variables: read.texts(top.child('variables')),
    diagnostics: [
      ...errors.map((error) => diagnosticAt(configRule, error.place, messageOf(error))),
      ...read.diagnostics,
    ],
  }
}
