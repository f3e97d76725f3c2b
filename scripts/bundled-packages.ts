// Lists the packages in dist/ as the runtime dependencies that they are. In package.json they are development ones, so
// that an install fetches none, but GitHub dismisses many security alerts for those.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'

interface Locked {
  readonly version: string
  readonly dependencies?: Readonly<Record<string, string>>
}

const FOLDER = 'dist/bundled'

const notices = readFileSync('dist/licenses.txt', 'utf8')
const bundled = new Set(notices.match(/(?<=^|-{80}\n\n)\S+ \S+/g))
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8')) as { packages: Record<string, Locked> }

const nameOf = (path: string): string => path.replace(/^.*node_modules\//, '')
const kept = Object.entries(packages).filter(([path, { version }]) => bundled.has(`${nameOf(path)} ${version}`))
const names = new Set(kept.map(([path]) => nameOf(path)))
const entries = kept.map(([path, { version, dependencies = {} }]): [string, Locked] => [
  path,
  { version, dependencies: Object.fromEntries(Object.entries(dependencies).filter(([name]) => names.has(name))) },
])
const topmost = kept.filter(([path]) => path === `node_modules/${nameOf(path)}`)
const manifest = {
  name: 'shiftlint-bundled',
  private: true,
  dependencies: Object.fromEntries(topmost.map(([path, { version }]) => [nameOf(path), version])),
}
const lock = { name: manifest.name, lockfileVersion: 3, packages: { '': manifest, ...Object.fromEntries(entries) } }

mkdirSync(FOLDER, { recursive: true })
writeFileSync(`${FOLDER}/package.json`, `${JSON.stringify(manifest, undefined, 2)}\n`)
writeFileSync(`${FOLDER}/package-lock.json`, `${JSON.stringify(lock, undefined, 2)}\n`)
