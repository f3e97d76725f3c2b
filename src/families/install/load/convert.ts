import type { Target } from '../../../model/target.ts'
import type { Field } from '../../../syntax/field.ts'
import { implied, Written, type Value } from '../../../syntax/value.ts'
import { carried, fill, push, put } from './amend.ts'
import { convertVsphere } from './convert-vsphere.ts'
import { DEPRECATIONS, type Deprecation } from './deprecations.ts'
import { bySections } from './sections.ts'

/** A deprecated key in use. */
export interface Conversion {
  readonly deprecation: Deprecation
  readonly old: Field
  /** The new key as it was before the conversion. */
  readonly successor: Field
  /** What the old key means, in the form of the new one. */
  readonly replacement: Value
}

const deprecationsFor = bySections(DEPRECATIONS)

const AZURE_SUBNET_ROLES = { controlPlaneSubnet: 'control-plane', computeSubnet: 'node' }

function hasEffect(old: Field): boolean {
  return old.value !== undefined && !old.isUnset && old.scalar !== false && old.scalar !== 0
}

function convertKey(old: Field, deprecation: Deprecation): Conversion {
  const section = old.parent!
  const successor = section.get(deprecation.successor)
  const replacement = implied(deprecation.reshape?.(old) ?? new Written(old.value!), old.value!)
  const isFree = !successor.isUnknown && !hasEffect(successor)
  if (isFree && !deprecation.isKept) put(section, deprecation.successor, new Written(replacement))
  return { deprecation, old, successor, replacement }
}

function convertAzureSubnets(azure: Field): void {
  if (!azure.isPresent) return
  for (const [key, role] of Object.entries(AZURE_SUBNET_ROLES)) {
    if (!hasEffect(azure.child(key))) continue
    fill(azure, { subnets: [] })
    push(azure.child('subnets'), { name: carried(azure.child(key)), role })
  }
}

/** The plug-ins whose case the installer puts right, each from the release that began to do so. */
const RESPELT_PLUGINS = [
  { name: 'OpenShiftSDN', releases: '4.6+' },
  { name: 'OVNKubernetes', releases: '4.19+' },
] as const

function convertNetworkType(networking: Field, target: Target): void {
  const { value, text } = networking.child('networkType')
  const plugin = RESPELT_PLUGINS.find(({ name }) => name.toLowerCase() === text?.toLowerCase())
  if (value?.kind === 'scalar' && plugin && plugin.name !== text && target.isRelease(plugin.releases))
    put(networking, 'networkType', new Written({ ...value, value: plugin.name }))
}

/**
 * Gives new keys the values of deprecated ones. Where the meaning is the same, this is done even for releases that have
 * only the old key, so that rules read one form and the candidates stay together.
 */
export function convert(config: Field, sections: string, target: Target): Conversion[] {
  const conversions: Conversion[] = []
  for (const deprecation of deprecationsFor(sections)) {
    for (const old of config.existing(deprecation.at))
      if (hasEffect(old)) conversions.push(convertKey(old, deprecation))
  }
  convertNetworkType(config.child('networking'), target)
  convertAzureSubnets(config.get('platform.azure'))
  convertVsphere(config.get('platform.vsphere'), target)
  return conversions
}
