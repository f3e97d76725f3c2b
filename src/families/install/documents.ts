import { nameOf } from '../../engine/discover/paths.ts'
import type { Found } from '../../engine/discover/survey.ts'
import { ENCRYPTED, refusalOf, type ReadFile } from '../../engine/judge/reading.ts'
import { hasHole } from '../../formats/placeholder.ts'
import type { ReadError } from '../../syntax/parsed.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import type { Template } from '../../syntax/template/template.ts'
import type { Value } from '../../syntax/value.ts'
import { decodedText, readEmbedded, type Holder } from '../../syntax/yaml/embedded.ts'
import { isVaulted, readYaml } from '../../syntax/yaml/read.ts'
import { recogniseDocument } from './recognise.ts'

export interface InstallDocument {
  readonly kind: 'install-config' | 'agent-config'
  readonly root: Value
  readonly template: Template
  readonly isEmbedded: boolean
}

interface Harvest {
  readonly documents: InstallDocument[]
  readonly errors: ReadError[]
  hidden?: string
}

const DATA_KEYS = new Set(['data', 'stringData', 'encryptedData'])

/** SOPS adds its own key to the file that it encrypts. */
function withoutSops(root: Value): Value {
  if (root.kind !== 'map' || !root.entries.has('sops')) return root
  const entries = new Map([...root.entries].filter(([key]) => key !== 'sops'))
  return { ...root, entries, members: root.members.filter(({ key }) => key?.name !== 'sops') }
}

function harvestHolder(holder: Holder, template: Template, harvest: Harvest): void {
  const name = holder.key?.name ?? ''
  const section = holder.parent?.key?.name ?? ''
  // A Policy can hold its objects as one more string.
  if (name === 'object-templates-raw')
    return readEmbedded(holder, template).roots.forEach((root) => harvestEmbedded(root, template, harvest))
  if (!DATA_KEYS.has(section)) return
  const isNamed = /^install-config(?:\.ya?ml)?$/.test(name)
  const isSealed = section === 'encryptedData' || holder.file.text.startsWith('ENC[', holder.start)
  if (isSealed || recogniseDocument(maskTemplate(decodedText(holder)).masked, name) !== 'install-config') {
    if (isNamed && (isSealed || hasHole(holder.text) || !holder.text.trim()))
      harvest.hidden = isSealed ? ENCRYPTED : 'A template fills in its config.'
    return
  }
  const { roots, errors } = readEmbedded(holder, template)
  harvest.errors.push(...errors.slice(0, 1))
  if (roots[0]) harvest.documents.push({ kind: 'install-config', root: roots[0], template, isEmbedded: true })
}

function harvestEmbedded(value: Value, template: Template, harvest: Harvest): void {
  if (value.kind === 'scalar' || value.kind === 'unknown') harvestHolder(value, template, harvest)
  else if (value.file.text[value.start] !== '*')
    for (const member of value.members) harvestEmbedded(member, template, harvest)
}

/** The install-configs and agent-configs in a file, and the errors that keep them from being read. */
export function readInstallFile(found: Found): { file?: ReadFile; documents: InstallDocument[] } {
  const { file } = found
  const kind = found.kind === 'agent-config' ? found.kind : 'install-config'
  const refusal = refusalOf(found)
  if (refusal) return { file: { ...refusal, kind }, documents: [] }

  const parsed = readYaml(file, { dialect: 'go' })
  const { template, roots } = parsed
  const harvest: Harvest = { documents: [], errors: [], hidden: isVaulted(file.text) ? ENCRYPTED : undefined }
  for (const root of roots) {
    const error = parsed.errorOf?.(root)
    const text = template.masked.slice(file.lineAround(root.start).start, root.end)
    const own = roots.length === 1 && found.kind !== 'embedded' ? kind : recogniseDocument(text, nameOf(file.path))
    // The installer reads the first document alone, so nothing after its config can fail.
    const isUnread =
      harvest.documents[0]?.root.start === roots[0]!.start && harvest.documents[0].kind === 'install-config'
    if (own === 'install-config' || own === 'agent-config') {
      if (isUnread && (own === 'install-config' || root.kind === 'unknown')) continue
      harvest.documents.push({ kind: own, root: withoutSops(root), template, isEmbedded: false })
      if (error) harvest.errors.push(error)
    } else if (!isUnread) {
      if (error && /baseDomain/i.test(text)) harvest.errors.push(error)
      harvestEmbedded(root, template, harvest)
    }
  }
  const { documents, errors, hidden } = harvest
  if (!documents.length && !errors.length && !hidden) return { documents }
  const isSeen = documents.some(({ root }) => root.kind !== 'unknown')
  return {
    file: { file, template, errors, kind, hidden: isSeen ? undefined : hidden },
    documents: errors.some((error) => error.kind === 'limit') ? [] : documents,
  }
}
