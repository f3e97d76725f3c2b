import type { Format } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, fix, type Check, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { set } from '../../../../syntax/change.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { parseGateSetting } from '../../load/gates.ts'
import { wholeConfig } from '../../scopes.ts'

const SETTING: Format = {
  expected: '`Name=true` or `Name=false`',
  test: (text) => parseGateSetting(text) !== undefined,
  repair: (text) =>
    text
      .replace(/\s/g, '')
      .replace(':', '=')
      .replace(/^\w+$/, '$&=true')
      .replace(/=(?:true|yes|on|enabled)$/i, '=true')
      .replace(/=(?:false|no|off|disabled)$/i, '=false'),
}

const checkFeatureSet: Check<InstallCluster> = ({ config }, { report }) => {
  const [gates, featureSet] = [config.child('featureGates'), config.child('featureSet')]
  if (!gates.isSet || featureSet.isUnknown || featureSet.text === 'CustomNoUpgrade') return
  const custom = fix(
    'Set `featureSet` to `CustomNoUpgrade`, which rules out upgrades',
    set(featureSet, 'CustomNoUpgrade'),
  )
  report(gates, `${gates.label} works only with \`featureSet: CustomNoUpgrade\`.`, {
    consequence: INSTALLER_STOPS,
    related: { 'the feature set': featureSet.isSet ? featureSet : undefined },
    fix: featureSet.isUnset ? custom : undefined,
  })
}

export default {
  id: 'feature/gates',
  severity: 'error',
  check: allOf(checkFeatureSet, table(wholeConfig, [{ at: 'featureGates.*', required: true, format: SETTING }])),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`featureGates` needs the `CustomNoUpgrade` feature set, and entries of the form `Name=true`.',
  why: 'The other feature sets have fixed gates, and the installer refuses a list beside them.',
  examples: [
    {
      wrong: 'featureSet: CustomNoUpgrade\nfeatureGates:\n- OSStreams=yes',
      right: 'featureSet: CustomNoUpgrade\nfeatureGates:\n- OSStreams=true',
    },
    { wrong: 'featureGates:\n- OSStreams=true', right: 'featureGates:\n- OSStreams=true\nfeatureSet: CustomNoUpgrade' },
  ],
})
