import type { Release } from '../../formats/release.ts'
import type { Repository } from '../../model/pairing.ts'
import { childOf, foldersAbove, nameOf, parentOf } from '../../support/paths.ts'
import { quote, quoteAll } from '../../support/quote.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { mainPathOf } from '../discover/selection.ts'
import type { EvaluatedUnit } from '../evaluate/units.ts'
import { releasesIn, releasesInName } from './mentions.ts'

/** Releases that the repository names near a cluster, though nothing says that they are that cluster's. */
export interface Hint {
  readonly releases: readonly Release[]
  /** As a noun phrase. */
  readonly source: string
}

const SCRIPT = /^(?:Makefile|Justfile|\.?env(?:rc)?)$|\.(?:sh|mk|env|conf|tfvars)$/i
const SHARED_YAML = /^(?:values|(?:.*[-_.])?(?:vars|versions?|image-?set|mirror|isc)(?:[-_.].*)?)\.ya?ml$/i
/** Where Ansible keeps the variables of a whole project or role, from its folder. */
const SHARED_VARS = /(?:^|\/)(?:group_vars\/all(?:\/[^/]+)?|(?:vars|defaults)\/(?:main|all))(?:\.ya?ml)?$/
const VARS_FOLDERS = ['group_vars', 'group_vars/all', 'vars', 'defaults']

const MOST_FILES = 40
const MOST_SOURCES_NAMED = 3

function hintIn(files: readonly SourceFile[]): Hint {
  const telling = files.filter((file) => releasesIn(file).length)
  const named = telling.slice(0, MOST_SOURCES_NAMED).map(({ path }) => path)
  return { releases: telling.flatMap(releasesIn), source: quoteAll(named, 'and') }
}

function hintInName(path: string): Hint {
  return { releases: releasesInName(nameOf(path)), source: `the name ${quote(nameOf(path))}` }
}

/** A folder speaks for all that is under it, but never for a folder beside it. */
async function pathsFor(folder: string, isOwn: boolean, repository: Repository): Promise<string[]> {
  const [direct = [], ...vars] = await Promise.all(
    [folder, ...VARS_FOLDERS.map((name) => childOf(folder, name))].map((each) => repository.list(each)),
  )
  const mayTell = (name: string): boolean =>
    SCRIPT.test(name) || SHARED_YAML.test(name) || (isOwn && /^(?!.*(?:values|install|agent)).*\.ya?ml$/.test(name))
  return [...direct.filter((path) => mayTell(nameOf(path))), ...vars.flat().filter((path) => SHARED_VARS.test(path))]
}

/** Nearest first: the cluster's own files and variables, then each folder above. It takes one batch of reads. */
export async function* hintsFor(
  unit: EvaluatedUnit,
  repository: Repository,
  isIgnored: (path: string) => boolean,
): AsyncGenerator<Hint> {
  const main = mainPathOf(unit)
  const inputs = unit.templating?.sources ?? []
  yield hintIn(inputs.filter(({ path }) => unit.templating?.ownPaths?.includes(path)))
  yield hintIn([...unit.members.map(({ file }) => file), ...inputs])
  yield hintInName(main)

  const folders = foldersAbove(main)
  const levels = await Promise.all(folders.map((folder) => pathsFor(folder, folder === parentOf(main), repository)))
  const wanted = levels.flat().filter((path) => !isIgnored(path))
  const files = await repository.read(wanted.slice(0, MOST_FILES))
  for (const [index, folder] of folders.entries()) {
    yield hintIn(levels[index]?.flatMap((path) => files.get(path) ?? []) ?? [])
    yield hintInName(folder)
  }
}
