// Says, as outputs of a workflow step, what releasing the version in package.json involves, and writes its notes.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string }
if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error(`The version ${version} is not of the form X.Y.Z.`)
const tag = `v${version}`

const tags =
  execFileSync('git', ['tag', '--list'], { encoding: 'utf8' }).match(/^v\d+\.\d+\.\d+$/gm) ?? ([] as string[])
if (tags.includes(tag)) throw new Error(`${tag} has been released. Raise the version in package.json.`)
const later = tags.filter((other) => other.localeCompare(tag, 'en', { numeric: true }) > 0)

const sections = readFileSync('CHANGELOG.md', 'utf8').split(/^## /m)
const notes = sections.find((section) => section.split(/\s/)[0] === version)
if (!notes) throw new Error(`CHANGELOG.md has no section for ${version}.`)
writeFileSync('release-notes.md', notes.replace(/.*\n+/, ''))

console.log(`tag=${tag}`)
console.log(`latest=${!later.length}`)
console.log(`major=v${version.split('.')[0]}`)
