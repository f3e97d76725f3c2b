import { parseAst } from 'rolldown/parseAst'

/** Where rules report: the rules themselves, the code that they share, and the checker of rows. */
export const WATCHED = /(?:^|\/)(src\/(?:rules|families|model)\/.*\.ts)$/

function nodesIn(node, found: any[] = []) {
  if (node.type) found.push(node)
  for (const key in node) if (node[key] && typeof node[key] === 'object') nodesIn(node[key], found)
  return found
}

const isReport = ({ type, callee }) => type === 'CallExpression' && (callee.property ?? callee).name === 'report'
const isRow = ({ type, properties }) => type === 'ObjectExpression' && properties.some(({ key }) => key?.name === 'at')
const isTable = ({ type, id }) => type === 'FunctionDeclaration' && id.name === 'table'

/** The `report` calls, row literals and definition of `table` in a source file, each with a name for its place. */
export function sitesIn(path, code) {
  const nodes = /\breport\(|\bat\b[:,]/.test(code) ? nodesIn(parseAst(code, { lang: 'ts' })) : []
  const named = (node) => {
    const lines = code.slice(0, node.start).split('\n')
    return { node, name: `${path}:${lines.length}:${lines.at(-1).length + 1}` }
  }
  return {
    reports: nodes.filter(isReport).map(named),
    rows: nodes.filter(isRow).map(named),
    table: nodes.find(isTable),
  }
}
