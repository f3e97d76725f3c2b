import type { ArtifactLocation, Fix, Log, Region, Result as SarifResult } from 'sarif'
import { fileOf, type Finding, type Range, type Remedy, type Result } from '../engine/result.ts'
import type { Severity } from '../model/rule.ts'
import { digestOf } from './digest.ts'
import { PUBLISHED, ruleLink, VERSION } from './rule-link.ts'
import RULE_PAGES from './rule-pages.json'

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const

function artifactOf(path: string): ArtifactLocation {
  return { uri: encodeURIComponent(path).replaceAll('%2F', '/') }
}

function regionOf({ line, column, endLine, endColumn }: Range): Region {
  return { startLine: line, startColumn: column, endLine, endColumn }
}

/** SARIF reads brackets as links and braces as arguments. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') }
}

function fixOf(remedy: Remedy): Fix {
  const replacements = remedy.edits.map((edit) => ({
    deletedRegion: regionOf(edit),
    insertedContent: { text: edit.text },
  }))
  return {
    description: messageOf(remedy.title),
    artifactChanges: [{ artifactLocation: artifactOf(fileOf(remedy)), replacements }],
  }
}

function resultOf(finding: Finding): SarifResult {
  const { rule, severity, file, message, related, fix, offers = [] } = finding
  const fixes = (fix ? [fix] : offers).filter(({ holdsSecret }) => !holdsSecret).map(fixOf)
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation: artifactOf(file), region: regionOf(finding) } }],
    relatedLocations: related.map((place, id) => ({
      id,
      physicalLocation: { artifactLocation: artifactOf(place.file), region: regionOf(place) },
      message: messageOf(place.label),
    })),
    partialFingerprints: { 'shiftlint/v1': digestOf(finding) },
    fixes: fixes.length ? fixes : undefined,
  }
}

export function toSarif({ findings }: Result, home = PUBLISHED): string {
  const reported = new Set(findings.map(({ rule }) => rule))
  const rules = RULE_PAGES.filter(({ id }) => reported.has(id)).map(({ id, summary, why, severity }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: why },
    help: { text: why },
    helpUri: ruleLink(id, home),
    defaultConfiguration: { level: LEVELS[severity as Severity] },
  }))
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'shiftlint', version: VERSION, informationUri: home.url, rules } },
        columnKind: 'utf16CodeUnits',
        results: findings.map(resultOf),
      },
    ],
  }
  return `${JSON.stringify(log, undefined, 2)}\n`
}
