import { assumptionsOf, statedRelease, type Assumptions, type StatedTarget } from '../../model/assumptions.ts'
import type { ReleaseEvidence } from '../../model/evidence.ts'
import { ofKind, type Claim, type Unit } from '../../model/family.ts'
import type { Loader, ReadFile, Reading, Variant } from '../../model/loader.ts'
import { asStandIn } from '../../rules/file/syntax/skipped-template.ts'
import { LIMITS } from '../../support/limits.ts'
import { lazy } from '../../support/memoized.ts'
import { parentOf } from '../../support/paths.ts'
import { opensAsYaml } from '../../syntax/opening.ts'
import type { Parsed, ReadError } from '../../syntax/parsed.ts'
import { refusalOf } from '../../syntax/refusal.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { standInErrors } from '../../syntax/template/stand-in.ts'
import { viewOf } from '../../syntax/template/template.ts'
import { isVaulted } from '../../syntax/yaml/read.ts'
import { knownVariables } from './facts/variables.ts'
import type { AnsibleCluster } from './load/cluster.ts'
import { ansibleEvidence } from './load/evidence.ts'
import { readAnsible } from './load/load.ts'
import { overviewOf } from './load/overview.ts'
import { varsHomeOf } from './paths.ts'
import { plansOf } from './plan.ts'
import type { AnsibleKind } from './recognise.ts'
import LISTED_RULES from './rules/index.ts'
import { VOCABULARY } from './vocabulary.ts'

type AnsibleClaim = Claim<AnsibleKind>

/** A 4.x inventory only adds workers, so a rule holds for it only if it says so. */
const RULES = LISTED_RULES.map((rule) => ({ releases: '3.1-3.11' as const, ...rule }))

const REPORTED_AS: Partial<Record<AnsibleKind, AnsibleKind>> = { 'inventory-part': 'inventory', 'foreign-vars': 'vars' }
const SYNTAXES: Partial<Record<AnsibleKind, 'sysconfig' | 'yaml'>> = { sysconfig: 'sysconfig', 'master-config': 'yaml' }

function refusalOfClaim({ file, kind }: AnsibleClaim): Parsed | undefined {
  const isIni = kind.startsWith('inventory') && !opensAsYaml(file.text.replace(/^\uFEFF/, ''))
  return refusalOf(file, isIni ? 'ini' : (SYNTAXES[kind] ?? 'ansible-yaml'))
}

/** A stated minor keeps the patch that the inventory names. */
function assume(evidence: ReleaseEvidence, stated: StatedTarget): Assumptions {
  const [named, another] = evidence.releases
  const set = statedRelease(stated, named?.major === 3)
  const [{ major, minor, patch } = named!] = set?.releases ?? []
  const keepsPatch = set && major === 3 && patch === undefined && named?.minor === minor && !another
  return assumptionsOf(keepsPatch ? { ...set, releases: [named] } : (set ?? evidence))
}

/** Each branch has all hosts checked once more. */
function excessOf(files: readonly Parsed[], whole: () => AnsibleCluster): ReadError | undefined {
  const branches = files.reduce((sum, { template }) => sum + template.branches.length, 0)
  if (!branches || branches * whole().hosts.length <= LIMITS.branchesTimesHosts) return undefined
  const { file } = files.find(({ template }) => template.branches.length)!
  const excess = `exceed the limit of ${LIMITS.branchesTimesHosts}`
  const problem = `The template's ${branches} branches times its hosts ${excess}, so it was not checked.`
  return { kind: 'limit', problem, place: file.firstLine }
}

type AnsibleReading = ReturnType<typeof readAnsible>

function readFileOf(kind: AnsibleKind, parsed: Parsed, isRefused: boolean, isUnused: boolean): ReadFile {
  const { file } = parsed
  const errors = isUnused ? [] : parsed.errors
  const isEmptied = !isUnused && !isRefused && !file.text.trim()
  const parts = isEmptied ? [{ name: '', place: { file, start: 0, end: 0 }, isVacant: true }] : undefined
  const read = { ...parsed, errors, kind: REPORTED_AS[kind] ?? kind, isUnused, parts }
  if (!isRefused && isVaulted(file.text)) return { ...read, hidden: 'It is encrypted.' }
  const [standIn] = read.kind === 'vars' && !isUnused && !errors.length ? standInErrors(file) : []
  return standIn ? asStandIn(read, standIn) : read
}

function* variantsOf({ parsed, withAllBranches, load }: AnsibleReading): Generator<Variant<AnsibleCluster>> {
  const branches = [undefined, ...parsed.flatMap(({ template }) => template.branches)]
  const evidence = lazy(() => ansibleEvidence(withAllBranches()))
  for (const branch of branches) {
    const cluster = load(viewOf(branch))
    yield { branch, assume: (stated) => assume(evidence(), stated), load: () => cluster }
  }
}

function read({ members }: Unit<AnsibleKind>): Reading<AnsibleCluster> {
  // A refused file stands in as an empty one, to learn whether Ansible would open it at all.
  const claims = members.map((claim) => {
    const refusal = refusalOfClaim(claim)
    return { ...claim, refusal, file: refusal ? claim.file.withText('') : claim.file }
  })
  const filesOf = (...kinds: AnsibleKind[]): SourceFile[] => ofKind(claims, ...kinds).map(({ file }) => file)
  const vars = filesOf('vars', 'foreign-vars')
  const reading = readAnsible({
    folder: varsHomeOf(vars[0]?.path ?? '') ?? parentOf(members[0].file.path),
    inventories: filesOf('inventory', 'inventory-part'),
    vars,
    extraVars: filesOf('provisioning-vars'),
    sysconfigs: filesOf('sysconfig'),
    masterConfigs: filesOf('master-config'),
  })
  const excess = excessOf(reading.parsed, reading.withAllBranches)
  const parsedByFile = new Map(reading.parsed.map((parsed) => [parsed.file, parsed]))

  const files = claims.map(({ file, kind, refusal }) => {
    const parsed = refusal ?? parsedByFile.get(file)!
    const limited = excess?.place.file === file ? { ...parsed, errors: [excess] } : parsed
    return readFileOf(kind, limited, refusal !== undefined, reading.unopened.has(file))
  })
  // Without one of its files, a cluster would seem to lack what that file sets.
  const isWhole = files.every(
    ({ errors }, index) => !errors.some(({ kind }) => kind === 'limit' || claims[index]!.refusal),
  )
  return { files, variants: () => (isWhole ? variantsOf(reading) : []) }
}

export const LOADER: Loader<AnsibleKind, AnsibleCluster> = {
  vocabulary: VOCABULARY,
  read,
  admits: () => true,
  rules: async () => RULES,
  plans: plansOf,
  overview: overviewOf,
  *settings(cluster) {
    // A definition that refers to another variable may be known once a host's references are resolved.
    const mayHoldUnknown = cluster.definitions.punctuated.filter(({ value }) => value.kind !== 'scalar')
    for (const name of new Set(mayHoldUnknown.map((definition) => definition.name)))
      if (knownVariables().has(name)) for (const vars of cluster.varsOf()) yield vars.child(name)
    yield* cluster.sysconfigs
    yield* cluster.masterConfigs
  },
}
