import { posix } from 'node:path'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import { repeatsIn } from '../../../../support/grouping.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { ignitionSchema } from '../../facts/ignition.ts'
import { decodeJson, type JsonText } from '../../json/texts.ts'
import { SERVICE_REFUSES } from '../common/objects.ts'
import { forAssistedTexts } from './common/texts.ts'

const NODES = ['storage.files.*.path', 'storage.directories.*.path', 'storage.links.*.path']
const UNIT = /\.(?:service|socket|device|mount|automount|swap|target|path|timer|snapshot|slice|scope)$/
const SOURCE = /^(?:https?|tftp|s3|gs|data):/i
const LARGEST_MODE = 0o7777
const DEVICES = ['storage.disks.*.device', 'storage.filesystems.*.device']
const SOURCES = ['storage.files.*.contents.source', 'storage.files.*.append.*.source']

function isCleanPath({ text = '' }: Field): boolean {
  return !text.startsWith('/') || (posix.normalize(text) === text && !/.\/$/.test(text))
}

/** As in Ignition 2.14, which the service is built with. A config can hold any secret, so no message shows a value. */
const DEMANDS: readonly [patterns: readonly string[], test: (field: Field) => boolean, demand: string][] = [
  [['ignition.version'], ({ text = '' }) => /^3\.[12]\.0$/.test(text), 'have the version 3.1.0 or 3.2.0'],
  [NODES, ({ text = '' }) => text.startsWith('/'), 'give each file, folder and link an absolute path'],
  [DEVICES, ({ text = '' }) => text.startsWith('/'), 'name each device by an absolute path'],
  [[...NODES, ...DEVICES], isCleanPath, 'write each path without a last or double slash, and without steps of dots'],
  [
    ['storage.files.*.overwrite'],
    ({ flag, parent }) => !flag || !parent?.get('contents.source').isAbsent,
    'give a source to each file that it overwrites',
  ],
  [
    ['systemd.units.*.name'],
    ({ text = '' }) => UNIT.test(text),
    'end the name of each unit in its type, such as service',
  ],
  [
    ['systemd.units.*.dropins.*.name'],
    ({ text = '' }) => text.endsWith('.conf'),
    'end the name of each drop-in in conf',
  ],
  [SOURCES, ({ text }) => !text || SOURCE.test(text), 'give the source of a file as a URL, such as a data URL'],
  [
    ['storage.files.*.mode', 'storage.directories.*.mode'],
    ({ number = 0 }) => number >= 0 && number <= LARGEST_MODE,
    'keep each mode between 0 and 4095',
  ],
]

function checkConfig(text: JsonText, { report }: Context): void {
  const refuse = (field: Field, demand: string): void =>
    report(field, `The Ignition config in ${text.holder.label} must ${demand}.`, {
      ...SERVICE_REFUSES,
      subject: demand,
    })
  const { root, faults } = decodeJson(text.root, ignitionSchema())
  for (const { kind, field, schema } of faults)
    if (kind === 'type') refuse(field, `have a value of the type ${schema.type} here`)
  for (const [patterns, test, demand] of DEMANDS)
    for (const field of patterns.flatMap((pattern) => root.all(pattern)))
      if (!field.isUnknown && !test(field)) refuse(field, demand)
  if (root.get('ignition.version').text === '3.1.0')
    for (const source of SOURCES.flatMap((pattern) => root.existing(pattern)))
      if (/^gs:/i.test(source.text ?? '')) refuse(source, 'have the version 3.2.0 to fetch from Google Cloud Storage')
  for (const patterns of [NODES, ['systemd.units.*.name']]) {
    const fields = patterns.flatMap((pattern) => root.existing(pattern))
    for (const [repeat] of repeatsIn(fields, (field) => field.text))
      refuse(repeat, 'define each path and unit only once')
  }
}

export default {
  id: 'json/ignition',
  severity: 'error',
  check: forAssistedTexts('ignition', checkConfig),
} satisfies Rule<ManifestCluster>

const config = (path: string): string =>
  `spec:\n  ignitionConfigOverride: '{"ignition":{"version":"3.2.0"},"storage":{"files":[{"path":"${path}"}]}}'`

export const page = (): Page => ({
  summary: 'An Ignition override must be a valid config of version 3.1.0 or 3.2.0.',
  why:
    'The assisted service reads no other version, whichever the release itself knows. Paths are absolute, each is ' +
    'defined once, and a unit is named with its type. Ignition ignores a key that it does not know.',
  examples: [mutate(config('/etc/motd'), '3.2.0', '3.4.0'), mutate(config('/etc/motd'), '/etc', 'etc')],
})
