import { patternFormat, type Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import type { Condition, Row } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const E980: Condition = { sysType: 'e980' }
const S922: Condition = { sysType: ({ text = '' }) => /^s922(?:-|$)/.test(text) }

const QUARTERS: Format = patternFormat(
  /^[+-]?(?=\.?\d)\d*\.(?:25|5|75)?0*$/,
  'a whole number without quotes, or a decimal in steps of 0.25',
  (text) => `${text}.0`,
)

function isQuoted(settings: Field): boolean {
  return typeof settings.child('processors').scalar === 'string'
}

const ROWS: Row[] = [
  { at: 'processors', when: isQuoted, releases: '4.12+', format: QUARTERS },
  {
    at: 'processors',
    releases: '4.11',
    format: patternFormat(/^[\d.]+$/, 'a number'),
    multipleOf: 0.25,
    max: 32,
  },
  { at: 'processors', when: { procType: 'Dedicated' }, releases: '4.12+', min: 1 },
  { at: 'processors', min: 0.5 },
  { at: 'processors', when: E980, releases: '4.12+', max: 143 },
  { at: 'processors', when: S922, releases: '4.12+', max: 15 },
  { at: 'memoryGiB', releases: '4.11', min: 2, max: 64 },
  { at: 'memoryGiB', releases: '4.12+', min: 4 },
  { at: 'memoryGiB', when: E980, releases: '4.12+', max: 15_307 },
  { at: 'memoryGiB', when: S922, releases: '4.12+', max: 942 },
]

export default {
  id: 'powervs/machine-size',
  severity: 'error',
  releases: '4.11+',
  check: table(
    machineSettingsOf('powervs'),
    ROWS.map((row) => ({ ...row, zeroIsUnset: true })),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A machine has processors in steps of a quarter, and no more cores or memory than its system has.',
  why:
    'A whole number of processors is written bare and a fraction in quotes. From 4.12 a whole number in quotes ' +
    'crashes the installer.',
  examples: [
    mutate(onMachines('powervs', 'processors: "1.25"'), '1.25', '1.3'),
    mutate(onMachines('powervs', 'processors: "2.0"'), '2.0', '2'),
  ],
})
