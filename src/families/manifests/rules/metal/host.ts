import type { Format } from '../../../../formats/format.ts'
import { parseJson } from '../../../../formats/json.ts'
import { UUID } from '../../../../formats/name.ts'
import { URI } from '../../../../formats/url.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Context, type Rule } from '../../../../model/rule.ts'
import { not, UNSET, type Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import type { ManifestObject } from '../../objects/object.ts'
import { mayShareNamespace } from '../../objects/references.ts'
import { forObjects, NEWER_HUBS_REFUSE, specTable } from '../common/objects.ts'
import { specOf } from '../common/sample.ts'
import { forMachines } from './common/machines.ts'

const INSPECT = 'inspect.metal3.io'

const checkSettings = specTable('', [
  { at: 'raid.hardwareRAIDVolumes', excludes: 'raid.softwareRAIDVolumes' },
  { at: 'disablePowerOff', forbidden: true, zeroIsUnset: true, when: { online: false } },
  { at: 'firmware', forbidden: true, ...NEWER_HUBS_REFUSE, help: 'Use a HostFirmwareSettings object.' },
  { at: 'image.url', format: URI },
  {
    at: 'image.checksum',
    required: true,
    when: (spec) => /^https?:/.test(spec.get('image.url').text ?? '') && not('live-iso')(spec.get('image.format')),
    ...NEWER_HUBS_REFUSE,
  },
])

const checkVolumes = specTable('raid.hardwareRAIDVolumes.*', [{ at: 'physicalDisks', needs: 'controller' }])

const checkRootVolume = specTable('raid.softwareRAIDVolumes.*', [
  { at: 'rootVolume', zeroIsUnset: true, excludes: '/spec.rootDeviceHints' },
  { at: 'level', oneOf: ['1'], when: { rootVolume: true } },
])

const checkCards = allOf(
  specTable('networkInterfaces.*', [
    { at: 'name', required: true, when: { macAddress: UNSET } },
    { at: 'name', excludes: 'macAddress' },
  ]),
  specTable('', [
    { at: ['networkInterfaces.*.name', 'networkInterfaces.*.macAddress'], unique: true, ignoreCase: true },
  ]),
)

function checkCounts({ spec }: ManifestObject, { report }: Context): void {
  for (const volume of spec.existing('raid.hardwareRAIDVolumes.*')) {
    const [stated, { count }] = [volume.child('numberOfPhysicalDisks'), volume.child('physicalDisks')]
    if (count && stated.number !== undefined && stated.number !== count)
      report(stated, `${stated.label} is ${stated.shown}, but \`physicalDisks\` has ${count}.`)
  }
  const [, second] = spec.existing('raid.softwareRAIDVolumes.*.rootVolume').filter(({ flag }) => flag)
  if (second) report(second, 'Only one volume can be the root volume.')
}

function checkNamespaces({ spec, namespace }: ManifestObject, { report }: Context): void {
  for (const stated of ['userData', 'networkData', 'metaData'].map((key) => spec.get(`${key}.namespace`))) {
    if (mayShareNamespace(stated, namespace)) continue
    report(stated, `A host in the namespace ${namespace.shown} cannot read a Secret in ${stated.shown}.`)
  }
}

const REBOOT: Format = {
  expected: 'a JSON object whose `mode` is `hard` or `soft`',
  test(text) {
    const json = parseJson(text)
    return typeof json === 'object' && ['hard', 'soft', ''].includes((json as { mode?: string } | null)?.mode ?? '')
  },
}

const JSON_OBJECT: Format = { expected: 'a JSON object', test: (text) => typeof parseJson(text) === 'object' }

function annotation(pattern: RegExp, row: Omit<Row<ManifestObject>, 'at'>): Check<ManifestObject> {
  return table(
    ({ annotations }) => annotations.children.filter(({ name }) => pattern.test(name)),
    [{ ...row, at: '', consequence: '' }],
  )
}

const checkAnnotations = allOf(
  annotation(/^inspect\.metal3\.io$/, { oneOf: ['disabled'], help: 'Leave it out to have the host inspected.' }),
  annotation(/^reboot\.metal3\.io(?:\/|$)/, { format: REBOOT }),
  annotation(/^(?:baremetalhost\.metal3\.io\/status|inspect\.metal3\.io\/hardwaredetails)$/, { format: JSON_OBJECT }),
)

function checkInspection({ spec, annotations }: ManifestObject, { report }: Context): void {
  const [mode, inspect, details] = [
    spec.child('inspectionMode'),
    annotations.child(INSPECT),
    annotations.child(`${INSPECT}/hardwaredetails`),
  ]
  if (inspect.text === 'disabled' && mode.text && mode.text !== 'disabled')
    report(mode, `${mode.label} is ${mode.shown}, but an annotation turns inspection off.`, {
      related: { 'the annotation': inspect },
    })
  if (details.isSet && [mode, inspect].every(not('disabled')))
    report(details, 'Hardware details can be given only with inspection turned off.', {
      onKey: true,
      subject: 'inspection',
    })
}

const checkName = forMachines(({ name }, { report }) => {
  if (UUID.test(name.text ?? '')) report(name, 'A BareMetalHost cannot be named by a UUID.')
})

export default {
  id: 'metal/host',
  severity: 'error',
  check: allOf(
    forObjects(
      'BareMetalHost',
      checkSettings,
      checkVolumes,
      checkRootVolume,
      checkCards,
      checkCounts,
      checkNamespaces,
      checkAnnotations,
      checkInspection,
    ),
    checkName,
  ),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A BareMetalHost must pass the webhook of the bare metal operator.',
  why:
    'RAID is in hardware or in software, and named disks need their controller. Secrets are in the namespace of the ' +
    'host. The annotations for inspection and reboots take fixed values, and the name is not a UUID.',
  examples: [
    mutate(
      specOf(
        'bare-metal-host',
        "raid: { hardwareRAIDVolumes: [{ level: '1', controller: c0, physicalDisks: [a, b] }] }",
      ),
      ' controller: c0,',
      '',
    ),
    mutate(specOf('bare-metal-host', 'userData: { name: data, namespace: edge }'), 'edge', 'other'),
  ],
})
