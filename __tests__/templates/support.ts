import { HOLE } from '../../src/formats/placeholder.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { literalTemplate } from '../../src/syntax/template/template.ts'
import { readYaml } from '../../src/syntax/yaml/read.ts'
import { parseGo } from '../../src/templates/go/parse.ts'
import { parseJinja } from '../../src/templates/jinja/parse.ts'

export const jinja = (text, settings = {}) => parseJinja(new SourceFile('template.j2', text), settings)
export const go = (text) => parseGo(new SourceFile('template.yaml', text), { isHelm: true })

export function valuesOf(text, dialect = 'ansible', path = 'variables.yml') {
  return readYaml(new SourceFile(path, text), { dialect, template: literalTemplate(text) }).roots[0]
}

/** Names that start with `u` and are not defined are unknown. */
export function ansibleScope(firm = '{}', defaults = '{}', includes = {}) {
  const layers = [
    [valuesOf(firm), 'firm'],
    [valuesOf(defaults, 'ansible', 'defaults.yml'), 'overridable'],
  ]
  return {
    lookup(name) {
      const [root, trust] = layers.find(([{ entries }]) => entries.has(name)) ?? []
      return root ? { value: root.entries.get(name), trust } : name.startsWith('u') ? 'unknown' : undefined
    },
    include: (name) => (Object.hasOwn(includes, name) ? jinja(includes[name]) : undefined),
  }
}

export function helmScope(values = '{}') {
  const value = valuesOf(values, 'go')
  return { lookup: (name) => (name === 'Values' ? { value, trust: 'firm' } : 'unknown') }
}

/** The text with a question mark for each run of holes. */
export const shown = (text) => text.replace(new RegExp(`${HOLE}+`, 'g'), '?')
export const written = ({ file, start, end }) => file.text.slice(start, end)
