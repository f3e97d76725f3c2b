// Each function here lays out files, and gives a function from a build's folder to a job that is ready to run.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { BUNDLE, prepareJob } from '../__tests__/stand-in/runner.ts'
import { GitHub } from '../__tests__/stand-in/server.ts'

const scratch = mkdtempSync(join(tmpdir(), 'shiftlint-bench-'))
const servers: GitHub[] = []

function write(files, folder = mkdtempSync(join(scratch, 'files-'))) {
  for (const [path, content] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}

const cli = (dist, ...args) => [process.execPath, join(dist, 'cli.js'), ...args]

export function onFiles(files, ...args) {
  const cwd = write(files)
  return (dist) => ({ command: cli(dist, ...args), cwd: args.includes('--fix') ? write(files, cwd) : cwd })
}

export function since(files, changes) {
  const cwd = write(files)
  const settings = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0']
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Base']])
    execFileSync('git', [...settings, ...args], { cwd, stdio: 'ignore' })
  write(changes, cwd)
  return (dist) => ({ command: cli(dist, '--since', 'HEAD'), cwd })
}

export async function pullRequest(files, changes) {
  const github = await GitHub.start()
  servers.push(github)
  const from = github.repository.commit('main', files)
  github.repository.commit('topic', changes, { from })
  return (dist) => {
    github.pull.threads.length = github.pull.reviews.length = 0
    const command = [process.execPath, join(dist, basename(BUNDLE))]
    return { command, ...prepareJob(github, { with: { release: '4.21' } }) }
  }
}

export function cleanUp() {
  for (const server of servers) server.stop()
  rmSync(scratch, { recursive: true })
}
