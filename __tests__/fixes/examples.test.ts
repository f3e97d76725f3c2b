import { expect, test } from 'vitest'
import { parse, parseDocument, visit } from 'yaml'
import { allRules } from '../../scripts/rules/catalog.ts'
import { complete, settingOf } from '../support/complete.ts'
import { check, withFixes } from '../support/memory.ts'

const isYaml = (name) => /\.ya?ml$/.test(name) && name !== '.shiftlint.yml'

/** The wrong examples that their rule repairs, and whose syntax is sound. */
const REPAIRED: any[] = []
for (const rule of (await allRules()).filter(({ id }) => !id.startsWith('syntax/'))) {
  for (const example of rule.examples) {
    const fixed = async (files) =>
      withFixes(files, await check(files, settingOf(rule, example)), (finding) => finding.rule === rule.id)
    const wrong = complete(rule, example, 'wrong')
    const right = await fixed(wrong)
    const name = Object.keys(wrong).find((each) => wrong[each] !== right[each])
    if (name) REPAIRED.push({ id: rule.id, name, wrong, right, fixed })
  }
}
const IN_YAML = REPAIRED.filter(
  ({ name, wrong }) => isYaml(name) && !parseDocument(wrong[name]).errors.length && !wrong[name].includes('{{'),
)

function rewritten(text, visitor) {
  const document = parseDocument(text)
  visit(document, visitor)
  return document.toString({ lineWidth: 0 })
}

test.each(['block', 'flow'])('comments around every key and value survive each fix in %s style', async (style) => {
  const commentsOf = (text) => {
    const comments: string[] = []
    const document = parseDocument(text)
    const note = ({ commentBefore, comment }: any) => void comments.push(commentBefore, comment)
    note(document)
    visit(document, { Node: (_, node) => note(node) })
    return comments
      .join()
      .match(/note \d+/g)
      ?.sort()
  }
  let repaired = 0
  for (const { id, name, wrong, right, fixed } of IN_YAML) {
    let count = 0
    const Scalar = (role, node) => {
      if (role !== 'value') node.commentBefore = ` note ${count++}`
      if (role !== 'key') node.comment = ` note ${count++}`
    }
    const Collection = (_, node, path) => void (node.flow ||= style === 'flow' && path.length > 1)
    const before = rewritten(wrong[name], { Scalar, Collection })
    const after = (await fixed({ ...wrong, [name]: before }))[name]
    if (after === before) continue
    repaired++
    expect(commentsOf(after), `${id}\n${after}`).toEqual(commentsOf(before))
    expect(parse(after), id).toEqual(parse(right[name]))
  }
  expect(repaired).toBeGreaterThan(IN_YAML.length * 0.9)
})

test('comments survive each fix in an inventory', async () => {
  const examples = REPAIRED.filter(({ name }) => name === 'hosts')
  let repaired = 0
  for (const { id, wrong, fixed } of examples) {
    let count = 0
    const before = wrong.hosts
      .replace(/^(?:[\w.]+\.com(?: .*)?|\w+=(?:\d+|True|False|'.*'|\[.*\]))$/gm, (line) => `${line} # note ${count++}`)
      .replace(/^(?=\w+=|\[\w)/gm, () => `# note ${count++}\n`)
    const { hosts: after } = await fixed({ ...wrong, hosts: before })
    repaired += Number(after !== before)
    expect(after.match(/# note \d+/g).sort(), `${id}\n${after}`).toEqual(before.match(/# note \d+/g).sort())
  }
  expect(repaired).toBeGreaterThan(examples.length * 0.8)
})

test('an alias of any value keeps its value through each fix', async () => {
  let repaired = 0
  for (const { id, name, wrong, fixed } of IN_YAML) {
    // The values that an example is about come last.
    for (let fromEnd = 1; fromEnd <= 3; fromEnd++) {
      const document = parseDocument(wrong[name])
      const nodes: any[] = []
      visit(document, {
        Value(role, node, path) {
          if (role !== 'key' && path.length > 1) nodes.push(node)
        },
      })
      if (nodes.length < fromEnd) continue
      document.set('x-copy', document.createAlias(nodes.at(-fromEnd)))
      const before = document.toString({ lineWidth: 0 })
      const after = (await fixed({ ...wrong, [name]: before }))[name]
      repaired += Number(after !== before)
      expect(parse(after)['x-copy'], `${id}\n${after}`).toEqual(parse(before)['x-copy'])
    }
  }
  expect(repaired).toBeGreaterThan(IN_YAML.length / 2)
})

test.each([0, 2])('JSON indented by %i is JSON after each fix, with the data that YAML gets', async (width) => {
  let repaired = 0
  for (const { id, name, wrong, right, fixed } of IN_YAML) {
    const before = JSON.stringify(parse(wrong[name]), null, width)
    const after = (await fixed({ ...wrong, [name]: before }))[name]
    if (after === before) continue
    repaired++
    expect(JSON.parse(after), id).toEqual(parse(right[name]))
  }
  expect(repaired).toBeGreaterThan(IN_YAML.length * 0.85)
})
