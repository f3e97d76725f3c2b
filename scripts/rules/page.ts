import type { Example, Snippet } from '../../src/model/page.ts'
import { printable } from '../../src/support/quote.ts'
import type { DocumentedRule } from './catalog.ts'
import { filesOf } from './snippet.ts'
import { upstreamPageOf } from './upstream.ts'

function blocksOf(label: string, snippet: Snippet, rule: DocumentedRule): string[] {
  return Object.entries(filesOf(snippet, rule)).flatMap(([name, text]) => [
    `${label}, in \`${name}\`:`,
    `\`\`\`${/\.ya?ml/.test(name) ? 'yaml' : 'ini'}\n${text.replace(/[^\n\t]+/g, printable)}\n\`\`\``,
  ])
}

function exampleBlocks(
  { release, method, before, wrong, right }: Example,
  index: number,
  rule: DocumentedRule,
): string[] {
  const setting = [release && `release ${release}`, method && `method ${method}`].filter(Boolean).join(', ')
  return [
    `## Example ${index + 1}${setting && ` (${setting})`}`,
    ...(before ? blocksOf('Before the change', before, rule) : []),
    ...blocksOf('Wrong', wrong, rule),
    ...blocksOf('Right', right, rule),
  ]
}

function releasesOf({ releases, file: { home } }: DocumentedRule): string {
  if (releases) return releases
  return /\/(?:install|manifests)\//.test(home) ? '4.1+' : home.includes('/ansible/') ? '3.x' : 'all'
}

/** The rules about shiftlint's own work cannot be silenced. */
function silencingBlocks({ id }: DocumentedRule): string[] {
  if (id.startsWith('shiftlint/')) return []
  return [
    '## Silencing it',
    'For [one finding](../../configuration.md#silencing-one-finding), ' +
      `put \`# shiftlint-ignore ${id}: REASON\` above its line. ` +
      `For all of them, set \`${id}: off\` under \`rules\` in [the config](../../configuration.md#shiftlintyml).`,
  ]
}

/** A rule's page, in Markdown. */
export function rulePage(rule: DocumentedRule): string {
  const { id, severity, summary, why, symptom, reports, methods, examples } = rule
  const upstream = upstreamPageOf(rule)
  const blocks = [
    `# ${id}`,
    summary,
    `Severity: ${severity}. Releases: ${releasesOf(rule)}.${methods ? ` Methods: ${methods.join(', ')}.` : ''}`,
    why,
    ...(upstream ? [`Upstream describes [${upstream[0]}](${upstream[1]}).`] : []),
    ...(symptom ? ['## How the failure looks', symptom] : []),
    ...(reports?.length ? ['## Public reports', reports.map((address) => `- <${address}>`).join('\n')] : []),
    ...examples.flatMap((example, index) => exampleBlocks(example, index, rule)),
    ...silencingBlocks(rule),
  ]
  return `${blocks.join('\n\n')}\n`
}

/** The table of all rules, in Markdown, with links to their pages. */
export function ruleIndex(rules: readonly DocumentedRule[]): string {
  const rows = rules.map((rule) => {
    const cells = [`[${rule.id}](${rule.id}.md)`, rule.severity, releasesOf(rule), rule.summary.replaceAll('|', '\\|')]
    return `| ${cells.join(' | ')} |`
  })
  return [
    '# Rules',
    '',
    '| Rule | Severity | Releases | What must hold |',
    '| --- | --- | --- | --- |',
    ...rows,
    '',
  ].join('\n')
}
