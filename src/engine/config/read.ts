import configRule from '../../rules/file/shiftlint/config.ts'
import { Field } from '../../syntax/field.ts'
import { messageOf } from '../../syntax/parsed.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { literalTemplate } from '../../syntax/template/template.ts'
import { readYaml } from '../../syntax/yaml/read.ts'
import { diagnosticAt } from '../judge/diagnostic.ts'
import type { Config } from './config.ts'
import { FieldReader } from './field-reader.ts'
import { CONFIG_SHAPE } from './keys.ts'

/** With no file, every setting has its default. */
export function readConfig(file: SourceFile | undefined): Config {
  const { roots, errors } = file
    ? readYaml(file, { dialect: 'ansible', template: literalTemplate(file.text), isLiteral: true })
    : { roots: [], errors: [] }
  const reader = new FieldReader()
  const values = CONFIG_SHAPE.read(new Field(roots[0]?.kind === 'unknown' ? undefined : roots[0]), reader)
  return {
    ...values,
    sections: [values, ...values.overrides],
    diagnostics: [
      ...errors.map((error) => diagnosticAt(configRule, error.place, messageOf(error))),
      ...reader.diagnostics,
    ],
  }
}
