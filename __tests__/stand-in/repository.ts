import { execFileSync } from 'node:child_process'
import { devNull } from 'node:os'

/** A file's content, a symbolic link, or `null` to delete the file. */
export type Files = Record<string, string | Buffer | { link: string } | null>

export interface TreeEntry {
  mode: string
  type: string
  sha: string
  path: string
  size?: number
}

export interface ChangedFile {
  status: string
  path: string
  oldPath?: string
  sha: string
  /** The hunks, with no file header. Empty for a binary file or a plain rename. */
  patch: string
}

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' }
const ENVIRONMENT = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }

function fileCommand([path, file]: [string, Files[string]]) {
  const name = JSON.stringify(path).replace(
    /\\u00(..)/g,
    (_, hex) => `\\${parseInt(hex, 16).toString(8).padStart(3, '0')}`,
  )
  if (file === null) return [`D ${name}\n`]
  const [mode, content] = typeof file === 'object' && 'link' in file ? ['120000', file.link] : ['100644', file]
  return [`M ${mode} inline ${name}\ndata ${Buffer.byteLength(content)}\n`, content, '\n']
}

/** A bare Git repository. */
export class Repository {
  readonly #folder: string
  readonly #answers = new Map<string, unknown>()
  #commits = 0

  constructor(folder: string) {
    this.#folder = folder
    this.#git(['init', '--bare', '--quiet', '--template='])
  }

  #git(args: string[], input?: string | Buffer) {
    return execFileSync('git', ['--git-dir', this.#folder, ...args], {
      input,
      env: ENVIRONMENT,
      maxBuffer: Infinity,
      stdio: 'pipe',
    })
  }

  #lineOrNothing(...args: string[]) {
    try {
      return this.#git(args).toString().trim()
    } catch {
      return undefined
    }
  }

  #remember<T>(question: string, answer: () => T) {
    if (!this.#answers.has(question)) this.#answers.set(question, answer())
    return this.#answers.get(question) as T
  }

  /** Commits on top of `from`, by default the branch's tip, and moves the branch there whatever it held. */
  commit(branch: string, files: Files, { from = this.resolve(branch), merge = '' } = {}) {
    const committer = `Test <test@example.com> ${++this.#commits} +0000`
    const header = `commit refs/heads/${branch}\nmark :1\ncommitter ${committer}\ndata 0\n`
    const parents = (from ? `from ${from}\n` : '') + (merge ? `merge ${merge}\n` : '')
    const parts = [header, parents, ...Object.entries(files).flatMap(fileCommand), '\nget-mark :1\n']
    return this.#git(['fast-import', '--quiet', '--force'], Buffer.concat(parts.map((part) => Buffer.from(part))))
      .toString()
      .trim()
  }

  deleteBranch(branch: string) {
    this.#git(['update-ref', '-d', `refs/heads/${branch}`])
  }

  resolve(name: string) {
    return this.#lineOrNothing('rev-parse', '--verify', '--quiet', `${name}^{object}`)
  }

  mergeBase(a: string, b: string) {
    return this.#remember(`base ${a} ${b}`, () => this.#lineOrNothing('merge-base', a, b))
  }

  /** Each commit that leads to one, newest first, with its parents. */
  history(commit: string) {
    const lines = this.#lineOrNothing('rev-list', '--parents', commit)!.split('\n')
    return lines.map((line) => line.split(' ')).map(([oid, ...parents]) => ({ oid, parents }))
  }

  tree(sha: string): TreeEntry[] {
    return this.#remember(`tree ${sha}`, () =>
      Array.from(
        this.#git(['ls-tree', '-r', '-t', '-l', '-z', sha])
          .toString()
          .matchAll(/(\d+) (\w+) (\w+) +(\S+)\t([^\0]*)\0/g),
        ([, mode, type, id, size, path]) => ({
          mode,
          type,
          sha: id,
          path,
          size: type === 'blob' ? Number(size) : undefined,
        }),
      ),
    )
  }

  blob(sha: string) {
    return this.#git(['cat-file', 'blob', sha])
  }

  /** Every file of a commit by its path, read with one process. */
  files(commit: string) {
    return this.#remember(`files ${commit}`, () => {
      const entries = this.tree(commit).filter(({ type }) => type === 'blob')
      const output = this.#git(['cat-file', '--batch=%(objectsize)'], entries.map(({ sha }) => `${sha}\n`).join(''))
      let end = -1
      return new Map(
        entries.map(({ path, sha }) => {
          const start = output.indexOf('\n', end + 1) + 1
          end = start + Number(output.toString('latin1', end + 1, start))
          return [path, { sha, content: output.subarray(start, end) }]
        }),
      )
    })
  }

  text(commit: string, path: string) {
    return this.files(commit).get(path)?.content.toString()
  }

  diff(base: string, head: string, context = 3): ChangedFile[] {
    return this.#remember(`diff ${base} ${head} ${context}`, () => {
      const [raw, text = ''] = this.#git([
        'diff',
        '-M',
        '-l0',
        '--raw',
        '-z',
        '--no-abbrev',
        `-U${context}`,
        base,
        head,
      ])
        .toString()
        .split('\0\0')
      const sections = text.split(/\n(?=diff --git )/)
      const fields = raw.split('\0').filter(Boolean)
      const files = []
      while (fields.length) {
        const [, , oldSha, newSha, [letter]] = fields.shift()!.split(' ')
        const oldPath = letter === 'R' ? fields.shift() : undefined
        // Git prints a change of type as a deletion and an addition.
        const section = sections.splice(0, letter === 'T' ? 2 : 1).at(-1)!
        const patch = section.includes('\n@@') ? section.slice(section.indexOf('\n@@') + 1).replace(/\n$/, '') : ''
        files.push({
          status: STATUSES[letter],
          path: fields.shift()!,
          oldPath,
          sha: letter === 'D' ? oldSha : newSha,
          patch,
        })
      }
      return files
    })
  }
}
