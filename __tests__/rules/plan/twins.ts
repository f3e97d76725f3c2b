import { describe, expect, test } from 'vitest'
import { check } from '../../support/memory.ts'

const CHOICE = /<<([^|]*)\|(.*?)>>/gs

/** An install-config and perhaps an agent-config, each from its top-level lines with semicolons between them. */
export function cluster(members, agentMembers?) {
  const lines = (text) => `${text.replaceAll(/;\s*/g, '\n')}\n`
  const platform = /(?:^|; *)platform:/.test(members) ? '' : 'platform: { none: {} };'
  const heading = 'apiVersion: v1; baseDomain: example.com; metadata: { name: edge }; pullSecret: <pull secret>;'
  const agent = `apiVersion: v1beta1; kind: AgentConfig; metadata: { name: edge }; ${agentMembers}`
  return {
    'install-config.yaml': lines(heading + platform + members),
    ...(agentMembers && { 'agent-config.yaml': lines(agent) }),
  }
}

/**
 * Tests that a rule reports each fault once, and nothing in its repaired twin. A case is the files, in which
 * `<<valid|faulty>>` marks the fault, a pattern for "severity: message", and what it changes of the setting.
 */
export function twins(rule, setting, cases) {
  describe(rule, () => {
    test.each<any>(cases.map(([files, said, own]) => [said, files, { release: '4.21', ...setting, ...own }]))(
      '%s (%#)',
      async (said, files, filled) => {
        const findingsIn = async (side, ...rules) => {
          const texts = Object.entries<string>(files).map(([name, text]) => [name, text.replace(CHOICE, side)])
          const result = await check(Object.fromEntries(texts), filled)
          expect(result.files).not.toEqual([])
          return result.findings.filter((found) => rules.includes(found.rule)).map((f) => `${f.severity}: ${f.message}`)
        }
        expect(await findingsIn('$2', rule)).toEqual([expect.stringMatching(said)])
        expect(await findingsIn('$1', rule, 'syntax/yaml', 'key/unknown', 'key/type')).toEqual([])
      },
    )
  })
}
