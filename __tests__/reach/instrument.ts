import { sitesIn, WATCHED } from './sites.ts'

/** Has the source under test tell `recorder.ts` which rows it has, and which rows and `report` calls fire. */
export const instrument = {
  name: 'reach',
  enforce: 'pre' as const,
  transform(code, id) {
    const path = WATCHED.exec(id)?.[1]
    if (!path) return undefined
    const { reports, rows, table } = sitesIn(path, code)
    if (!reports.length && !rows.length) return undefined
    const insertions: [number, string][] = [
      ...rows.map(({ node, name }): [number, string] => [node.start + 1, `[Symbol.for('site')]: '${name}',`]),
      ...reports.flatMap(({ node, name }): [number, string][] => [
        [node.arguments[0].start, `...reach.fired('${name}'${table ? ', row' : ''}), `],
      ]),
    ]
    if (table) insertions.push([table.body.start + 1, 'scopesOf = reach.watched(scopesOf, rows);'])
    return insertions
      .sort(([a], [b]) => b - a)
      .reduce((text, [at, more]) => text.slice(0, at) + more + text.slice(at), code)
  },
}
