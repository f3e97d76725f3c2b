import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { readFeatures } from '../../../scripts/installer/features.ts'
import { readKeys } from '../../../scripts/installer/keys.ts'
import { updateTable } from '../../../scripts/installer/table.ts'
import { INSTALLER_RELEASES } from '../../../src/model/releases.ts'

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'shiftlint-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  return folder
}

test('keys come from the fields that JSON decoding sees', () => {
  const checkout = folderWith({
    'pkg/types/config.go': `
import (
\tmetav1 "example.com/meta/v1"
)
type Mode string
type InstallConfig struct {
\tmetav1.Header \`json:",inline"\`
\t// Ghost string \`json:"ghost"\`
\tModes    []Mode \`json:"modes,omitempty"\` // a remark
\tRange    *ipnet.IPNet \`json:"range"\`
\tStamps   map[string]metav1.Stamp \`json:"stamps"\`
\tUntagged bool
\tSkipped  string \`json:"-"\`
\thidden   string
}`,
    'vendor/example.com/meta/v1/types.go': `
type Header struct {
\tCount int \`json:"count"\`
}
type Stamp struct{}
func (s *Stamp) UnmarshalJSON(b []byte) error`,
  })
  expect(readKeys(checkout).map((fact) => fact.join(' '))).toEqual([
    'types.InstallConfig count int64',
    'types.InstallConfig modes []string',
    'types.InstallConfig range cidr',
    'types.InstallConfig stamps map[string]any',
    'types.InstallConfig Untagged bool',
  ])
})

test('a gate comes with the first feature set that turns it on for a self-managed cluster', () => {
  const checkout = folderWith({
    'vendor/github.com/openshift/api/features/features.go': `
\tA = newFeatureGate("Stable").
\t\tenableIn(configv1.TechPreviewNoUpgrade, configv1.Default).
\t\tmustRegister()
\tB = newFeatureGate("Hosted").
\t\tenable(inClusterProfile(Hypershift), inDefault()).
\t\tenable(inClusterProfile(SelfManaged), inDevPreviewNoUpgrade()).
\t\tmustRegister()
\tC = newFeatureGate("Dormant").
\t\tmustRegister()`,
  })
  expect(readFeatures(checkout, [['types.InstallConfig', 'featureGates', '[]string']])).toEqual([
    ['gates', 'Stable', 'Default'],
    ['gates', 'Hosted', 'DevPreviewNoUpgrade'],
    ['gates', 'Dormant', 'CustomNoUpgrade'],
  ])
})

test('an update replaces what the table says of one release only', () => {
  const path = pathToFileURL(join(folderWith({ 'table.json': '{"a":{"kept":"4.1-4.3","gone":"4.2"}}' }), 'table.json'))
  updateTable(path, INSTALLER_RELEASES[1], [['a', 'new']])
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ a: { kept: '4.1, 4.3', new: '4.2' } })
})
