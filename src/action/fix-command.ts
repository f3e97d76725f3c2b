import type { Options } from '../engine/options.ts'
import { formatRelease } from '../formats/release.ts'
import type { Home } from '../report/rule-link.ts'

function shellWord(word: string): string {
  return /^[\w./:#=+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

/** npm 12 installs from Git only when told that it may, and `github:` always means github.com. */
function programAt({ url, ref }: Home): string[] {
  const { host, pathname } = new URL(url)
  return [
    'npx',
    '--allow-git=root',
    `${host === 'github.com' ? `github:${pathname.slice(1)}` : `git+${url}.git`}#${ref}`,
  ]
}

/** The command that applies this run's fixes, with the very release of shiftlint that the workflow uses. */
export function fixCommand(
  { releases = [], method, configPath }: Options,
  since: string | undefined,
  home: Home | undefined,
): string {
  const program = home ? programAt(home) : ['shiftlint']
  const flags = [
    ['since', since],
    ...releases.map((release) => ['release', formatRelease(release)]),
    ['method', method],
    ['config', configPath],
  ]
  const words = [...program, '--fix', ...flags.flatMap(([name, value]) => (value ? [`--${name}`, value] : []))]
  return words.map(shellWord).join(' ')
}
