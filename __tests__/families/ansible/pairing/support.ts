import { PAIRER } from '../../../../src/families/ansible/pairing/pairer.ts'
import { isWithin, parentOf } from '../../../../src/support/paths.ts'
import { SourceFile } from '../../../../src/syntax/source.ts'
import { render } from '../../../../src/templates/render.ts'
import { treeOf } from '../../../../src/templates/trees.ts'
import { shown } from '../../../templates/support.ts'

/** `batches` has the paths of each read. */
export function repositoryOf(texts) {
  const files = new Map(Object.entries<string>(texts).map(([path, text]) => [path, new SourceFile(path, text)]))
  const batches: string[][] = []
  return {
    files,
    batches,
    list: async (folder) => [...files.keys()].filter((path) => parentOf(path) === folder),
    walk: async (folder) => [...files.keys()].filter((path) => isWithin(path, folder)),
    async read(paths) {
      batches.push(paths)
      return new Map([...files].filter(([path]) => paths.includes(path)))
    },
  }
}

export function renderingOf(file, { inputs }) {
  const { scope, settings } = inputs.get(file.path)
  return render(treeOf(file, 'jinja', settings), scope)
}

/** A question mark stands for what is unknown, and a tilde follows what is overridable. */
export function marked({ text, pieces }) {
  const parts = pieces.map(({ start, end, from }) => [shown(text.slice(start, end)), from.trust])
  return parts.map(([part, trust]) => (trust === 'firm' || part === '?' ? part : `${part}~`)).join('')
}

export async function pair(texts, ...templates) {
  const repository = repositoryOf(texts)
  const files = templates.map((path) => repository.files.get(path))
  const found = await PAIRER.pair(files, repository)
  return { repository, files, instances: 'why' in found ? [] : found, why: found.why }
}
