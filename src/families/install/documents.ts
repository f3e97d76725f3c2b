import type { Claim } from '../../model/family.ts'
import type { Objection, ReadFile } from '../../model/loader.ts'
import documentOrder from '../../rules/file/syntax/document-order.ts'
import unrecognised from '../../rules/file/syntax/unrecognised.ts'
import { nameOf } from '../../support/paths.ts'
import { isBlank } from '../../syntax/opening.ts'
import type { ReadError } from '../../syntax/parsed.ts'
import { refusalOf } from '../../syntax/refusal.ts'
import type { Place, SourceFile } from '../../syntax/source.ts'
import { literalTemplate, type Template } from '../../syntax/template/template.ts'
import type { Value } from '../../syntax/value.ts'
import { isVaulted, readYaml, type ParsedYaml } from '../../syntax/yaml/read.ts'
import { INSTALLER_STOPS } from './consequences.ts'
import { entriesIn, type Entry } from './entries.ts'
import { INSTALL_CONFIG, structOf } from './facts/keys.ts'
import { kindByOwnName, recogniseDocument, type ConfigKind, type InstallKind } from './recognise.ts'

export interface InstallDocument {
  readonly kind: ConfigKind
  readonly root: Value
  readonly template: Template
  /** The name of the manifest that it is embedded in. */
  readonly part?: string
}

/** What a file's documents hold. */
interface Harvest {
  readonly documents: InstallDocument[]
  readonly entries: Entry[]
  readonly errors: ReadError[]
}

function firstLineOf({ file, start }: Place): Place {
  return { file, ...file.lineAround(start) }
}

/** SOPS adds its own key to the file that it encrypts. */
function withoutSops(root: Value): Value {
  if (root.kind !== 'map' || !root.entries.has('sops')) return root
  const entries = new Map([...root.entries].filter(([key]) => key !== 'sops'))
  return { ...root, entries, members: root.members.filter(({ key }) => key?.name !== 'sops') }
}

function harvestOf({ file, template, roots, errorOf }: ParsedYaml, claimed: InstallKind): Harvest {
  const harvest: Harvest = { documents: [], entries: [], errors: [] }
  const textOf = (root: Value): string => template.masked.slice(file.lineAround(root.start).start, root.end)
  const isWhole = claimed !== 'embedded' && roots.length === 1
  const kinds = isWhole ? [] : roots.map((root) => recogniseDocument(textOf(root), nameOf(file.path)))
  // A file that is ours as a whole may be too broken, or too much cut up, for any one document to show it.
  if (claimed !== 'embedded' && !kinds.includes(claimed as ConfigKind)) kinds[0] = claimed as ConfigKind

  for (const [index, root] of roots.entries()) {
    const [kind, error] = [kinds[index], errorOf?.(root)]
    // The installer reads the first document alone, so nothing after its config can fail.
    const isUnread = index > 0 && kinds[0] === 'install-config'
    if (isUnread && (kind !== 'agent-config' || root.kind === 'unknown')) continue
    if (kind) harvest.documents.push({ kind, root: withoutSops(root), template })
    else for (const entry of entriesIn(root, template)) harvest.entries.push(entry)
    if (error && (kind || /baseDomain|install-config\.ya?ml/i.test(textOf(root)))) harvest.errors.push(error)
  }
  for (const { root, error, name } of harvest.entries) {
    if (root) harvest.documents.push({ kind: 'install-config', root, template, part: name })
    if (error) harvest.errors.push(error)
  }
  return harvest
}

/** Settings that the installer never sees, as they stand after the first document of its file. */
function unreadSettings({ file, template, roots }: ParsedYaml, documents: readonly InstallDocument[]): Objection[] {
  const config = documents.find(({ kind, part }) => kind === 'install-config' && part === undefined)
  const branchOf = (root: Value): unknown => template.branchAt(root.start)
  if (!config || roots.length < 2 || roots.some((root) => branchOf(root) !== branchOf(config.root))) return []
  const isSetting = (name: string): boolean => structOf(INSTALL_CONFIG)?.keyFor(name) !== undefined
  const holdsSettings = (root: Value): boolean =>
    root.kind === 'map' && !root.entries.has('kind') && [...root.entries.keys()].every(isSetting)
  const isFirst = config.root.start === roots[0]!.start
  const unread = isFirst ? roots.slice(1).filter(holdsSettings) : kindByOwnName(file.path) ? [config.root] : []
  return unread.map((root) => ({
    rule: documentOrder,
    place: firstLineOf(root),
    problem:
      `${isFirst ? 'These settings stand' : 'The install-config stands'} ` +
      'after the first YAML document of the file.',
    consequence: 'The installer reads only the first.',
    help: isFirst
      ? 'Remove the `---` or `...` above them, or give them a file of their own.'
      : 'Move what comes before it to a file of its own.',
  }))
}

function blankFile(file: SourceFile, kind: ConfigKind): ReadFile {
  const objection: Objection = {
    rule: unrecognised,
    place: file.firstLine,
    problem: `The file holds no ${kind}.`,
    consequence: INSTALLER_STOPS,
    help: 'Restore its content, or delete it.',
    // It may be another product's, or wait for a script to fill it.
    severity: 'warning',
  }
  const parts = [{ name: '', place: objection.place, isVacant: true }]
  return {
    file,
    kind,
    template: literalTemplate(file.text),
    errors: [],
    hidden: 'It is empty.',
    objections: [objection],
    parts,
  }
}

/** The install-configs and agent-configs in a file, and what keeps them from being read. */
export function readInstallFile({ file, kind: claimed }: Claim<InstallKind>): {
  file?: ReadFile
  documents: InstallDocument[]
} {
  const kind = claimed === 'agent-config' ? claimed : 'install-config'
  const refusal = refusalOf(file, 'yaml')
  if (refusal) return { file: { ...refusal, kind }, documents: [] }
  if (isBlank(file.text)) return { file: blankFile(file, kind), documents: [] }

  const parsed = readYaml(file, { dialect: 'go' })
  const { documents, entries, errors } = harvestOf(parsed, claimed)
  const limit = parsed.errors.find((error) => error.kind === 'limit')
  if (limit && !errors.includes(limit)) errors.push(limit)
  if (!documents.length && !entries.length && !errors.length) return { documents }

  const isSeen = documents.some(({ root }) => root.kind !== 'unknown')
  const hidden = isVaulted(file.text) ? 'It is encrypted.' : entries.findLast((entry) => entry.hidden)?.hidden
  // A file with entries is for Kubernetes, which reads every document.
  const objections = entries.length
    ? entries.flatMap(({ objection }) => objection ?? [])
    : unreadSettings(parsed, documents)
  return {
    file: {
      file,
      kind,
      template: parsed.template,
      errors,
      objections,
      parts: entries,
      hidden: isSeen ? undefined : hidden,
    },
    documents: errors.some((error) => error.kind === 'limit') ? [] : documents,
  }
}
