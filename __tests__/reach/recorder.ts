import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, inject } from 'vitest'

/** The keys that lead to a field, with `*` for a list's items. */
const stepsTo = ({ parent, step }) => (parent ? [...stepsTo(parent), typeof step === 'number' ? '*' : step] : [])

function pathsOf({ at, when, needs, needsDefined, excludes }) {
  return [at, needs, needsDefined, excludes, typeof when === 'object' ? Object.keys(when) : []].flat().filter(Boolean)
}

function recorder() {
  const [known, fired, paths] = [new Set(), new Set(), new Set()]
  // Rows that are made from one literal differ in their content.
  const nameOf = (row) => {
    const site = row[Symbol.for('site')]
    return site && `${site} ${JSON.stringify([row.at, row.releases, Object.keys(row)].flat().filter(Boolean))}`
  }
  return {
    saved: () => JSON.stringify({ known: [...known], fired: [...fired], paths: [...paths] }),
    fired(site, row) {
      fired.add(site).add(row && nameOf(row))
      return []
    },
    watched(scopesOf, allRows) {
      const rows = allRows.filter(nameOf)
      for (const row of rows) known.add(nameOf(row))
      const met = new Set()
      return (...args) => {
        const scopes = scopesOf(...args)
        for (const scope of scopes) {
          const steps = stepsTo(scope).join('.')
          if (met.has(steps)) continue
          met.add(steps)
          for (const row of rows)
            for (const path of pathsOf(row)) paths.add(`${row[Symbol.for('site')]}\n${path}\n${steps}`)
        }
        return scopes
      }
    },
  }
}

// Test files share their modules, and so one recorder for each worker.
const reach = ((globalThis as any).reach ??= recorder())

afterAll(() => writeFileSync(join(inject('reachFolder'), `${process.pid}.json`), reach.saved()))
