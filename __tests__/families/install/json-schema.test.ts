import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { installConfigSchema } from '../../../src/families/install/json-schema.ts'
import { parseRelease } from '../../../src/formats/release.ts'

const CONFIG = {
  apiVersion: 'v1',
  baseDomain: 'example.com',
  metadata: { name: 2027 },
  compute: [{ name: 'worker', replicas: 2, platform: null }],
  networking: { serviceNetwork: ['172.30.0.0/16'] },
  platform: { aws: { region: 'eu-west-1', userTags: { team: 'web' } } },
}

function accepts(release, changes) {
  return new Ajv({ strict: true }).validate(installConfigSchema(parseRelease(release)), { ...CONFIG, ...changes })
}

test.each(['4.1', '4.10', '4.13', '4.22'])('the schema of %s accepts a plain config', (release) => {
  expect(accepts(release, {})).toBe(true)
})

test.each([
  ['4.12', { cpuPartitioningMode: 'AllNodes' }, false],
  ['4.13', { cpuPartitioningMode: 'AllNodes' }, true],
  ['4.15', { featureSet: 'LatencySensitive' }, true],
  ['4.16', { featureSet: 'LatencySensitive' }, false],
  ['4.16', { controlPlane: { replicas: '3' } }, false],
  ['4.16', { capabilities: { additionalEnabledCapabilities: ['console'] } }, false],
  ['4.22', { tomorrow: true }, false],
  ['5.1', { tomorrow: true }, true],
])('the schema of %s judges %j as %s', (release, changes, verdict) => {
  expect(accepts(release, changes)).toBe(verdict)
})
