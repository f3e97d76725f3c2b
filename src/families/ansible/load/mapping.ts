import { parseJson } from '../../../formats/json.ts'
import { headingOf } from '../../../syntax/field.ts'
import type { Parsed, ReadError } from '../../../syntax/parsed.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { templateIn } from '../../../syntax/template/rendered.ts'
import { literalTemplate, type Template } from '../../../syntax/template/template.ts'
import { unknownAt, type Value } from '../../../syntax/value.ts'
import { readYaml } from '../../../syntax/yaml/read.ts'

interface ParsedMapping extends Parsed {
  /** A map, nothing for an empty file, or unknown for one that cannot be read. */
  readonly root: Value | undefined
}

/** Ansible itself reads a file literally: to it, templates and placeholders are text. */
export function templateOf(file: SourceFile, isLiteral: boolean): Template {
  return isLiteral ? literalTemplate(file.text) : templateIn(file)
}

export function isEmpty(value: Value): boolean {
  return value.kind === 'scalar' ? !value.value : value.kind === 'list' && !value.members.length
}

const KNOWN_TAG = /^(?:!(?:vault|vault-encrypted|unsafe)?$|tag:yaml\.org,2002:)/

/** What is sound YAML, but no value that Ansible can build. */
function unbuildable(value: Value): ReadError[] {
  const { file, key, tag } = value
  if (tag && !KNOWN_TAG.test(tag)) {
    const problem = 'A leading `!` starts a tag that Ansible does not know.'
    return [{ kind: 'yaml', place: headingOf(value), problem, help: 'Quote the value if it is text.' }]
  }
  if (value.kind === 'scalar' && !tag && value.text === '=' && file.slice(value) === '=') {
    const consequence = 'Ansible cannot read the file.'
    return [{ kind: 'yaml', place: value, problem: 'A lone `=` must be quoted.', consequence }]
  }
  if (key && file.text[key.start] === '{') {
    const problem = 'A value that starts with `{{` must be quoted.'
    return [{ kind: 'yaml', place: headingOf(value), problem, consequence: 'YAML takes it for a map.' }]
  }
  const isWritten = (value.kind === 'map' || value.kind === 'list') && file.text[value.start] !== '*'
  return isWritten ? value.members.flatMap(unbuildable) : []
}

/** Reads a YAML file of variables or groups. */
export function readMapping(
  file: SourceFile,
  isLiteral = false,
  template = templateOf(file, isLiteral),
): ParsedMapping {
  // Ansible tries JSON first, whose numbers Go's YAML reads alike.
  const dialect = file.text.startsWith('{') && parseJson(file.text) ? 'go' : 'ansible'
  const { roots, errors: faults } = readYaml(file, { dialect, template, isLiteral })
  const [root] = roots
  const errors = root && /[ \t][!=]|\{\{/.test(template.masked) ? [...faults, ...unbuildable(root)] : faults
  const parsed = { file, template, errors }
  const unknown = unknownAt({ file, start: 0, end: 0 })
  if (errors.length) return { ...parsed, root: unknown }
  if (!root || isEmpty(root)) return { ...parsed, root: template.gaps.length ? unknown : undefined }
  if (root.kind === 'map' || root.kind === 'unknown') return { ...parsed, root }
  const problem = 'Ansible reads this file as YAML and needs a map, with `name: value` on each line.'
  return { ...parsed, errors: [{ kind: 'yaml', place: headingOf(root), problem }], root: unknown }
}
