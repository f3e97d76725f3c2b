import type { Snippet } from '../../src/model/page.ts'
import type { DocumentedRule } from './catalog.ts'

const MAIN_FILES: Readonly<Record<string, string>> = { ansible: 'hosts', manifests: 'cluster-instance.yaml' }

function dedent(text: string): string {
  const lines = text.replace(/^\n|\s+$/g, '').split('\n')
  const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => /^ */.exec(line)![0].length))
  return lines.map((line) => line.slice(margin)).join('\n')
}

/** A snippet as text at the margin, by file name. */
export function filesOf(snippet: Snippet, { file }: DocumentedRule): Record<string, string> {
  const main = MAIN_FILES[file.home.split('/')[2] ?? ''] ?? 'install-config.yaml'
  const files = typeof snippet === 'string' ? { [main]: snippet } : snippet
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, dedent(text)]))
}
