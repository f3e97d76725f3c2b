import { expect, test } from 'vitest'
import { coerce } from '../../../src/families/install/rules/key/common/coerce.ts'

test.each([
  ['/23', 'int32', 'hostPrefix', 23],
  ['120GB', 'int32', 'diskSizeGB', 120],
  ['32Gi', 'int64', 'memoryMB', 32_768],
  ['500Mi', 'int32', 'diskSizeGB', undefined],
  ['010', 'int64', 'replicas', undefined],
  [0.5, 'int-or-string', 'processors', '0.5'],
  ['No', 'bool', 'fips', false],
  [['a', 'b'], 'string', 'noProxy', 'a,b'],
  [['a', 'b'], 'string', 'baseDomain', undefined],
  ['a, b', '[]string', 'zones', ['a', 'b']],
  ['10.0.0.0/16', '[]types.MachineNetworkEntry', 'machineNetwork', [{ cidr: '10.0.0.0/16' }]],
  [{ cidr: '172.30.0.0/16' }, 'cidr', 'serviceNetwork', '172.30.0.0/16'],
  [[{ name: 'a' }, { name: 'b' }], 'types.MachinePool', 'controlPlane', undefined],
  [[{ key: 'team', value: 'web' }], 'map[string]string', 'userTags', undefined],
  ['none', 'types.Platform', 'platform', { none: {} }],
])('%j as %s under %s is %j', (plain, type, name, repaired) => {
  expect(coerce(plain, type, name)).toEqual(repaired)
})
