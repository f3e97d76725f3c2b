import type { KindFacts, Schema, Type } from '../../src/families/manifests/facts/schema.ts'
import { groupsOf } from '../installer/go-source.ts'

const SCALARS: Record<string, Type> = { string: 'scalar', bool: 'switch', int: 'integer', uint8: 'integer' }

/** Keys of a node that the generator copies into its BareMetalHost, whose schema then judges them. */
const COPIED = ['bootMACAddress', 'bootMode', 'automatedCleaningMode', 'rootDeviceHints']

/** SiteConfig's schema from the generator's Go types, since nothing enforces its CRD. */
export function readSiteConfig(source: string, host: Schema): KindFacts {
  const declared = groupsOf(source.replace(/\/\/.*/g, ''), /^type (\w+) (struct \{[^]*?^\}|\w+)/gm)
  const declarations = new Map(declared.map(([name = '', body = '']) => [name, body]))

  function keyOf([field = '', type = '', tag]: string[]): [string, Schema] {
    const name = tag ?? field.toLowerCase()
    const [own, copied] = [schemaOf(type), COPIED.includes(name) ? host.keys?.spec?.keys?.[name] : undefined]
    return [name, copied ? { ...copied, type: own.type, default: undefined } : own]
  }

  function schemaOf(type: string): Schema {
    const [, wrapper, element = ''] = /^(\*|\[\]|map\[string\])(.+)/.exec(type) ?? []
    if (wrapper === '*') return schemaOf(element)
    if (wrapper) return { type: wrapper === '[]' ? 'list' : 'map', each: schemaOf(element) }
    if (type === 'interface{}' || type === 'Metadata') return {}
    if (SCALARS[type]) return { type: SCALARS[type] }
    const body = declarations.get(type)
    if (!body) throw new Error(`The generator does not declare ${type}`)
    if (!body.startsWith('struct')) return schemaOf(body)
    const keys = groupsOf(body, /^\t([A-Z]\w*) +(\S+)(?: +`yaml:"([\w-]+))?/gm).map(keyOf)
    return { type: 'map', keys: Object.fromEntries(keys.filter(([name]) => name !== '-')) }
  }

  return { versions: ['v1', 'v2'], schema: schemaOf('SiteConfig') }
}
