import type { Field } from '../../syntax/field.ts'

/** One job of a matrix: its values by name. */
type Leg = ReadonlyMap<string, Field>

/** A step, or a job that calls another workflow, as one job of its matrix runs it. */
export interface Call {
  readonly job: string
  readonly uses: string
  readonly isStep: boolean
  /** Expressions that the workflow itself answers are filled in, and the others stay. */
  input(name: string): string | undefined
}

/** GitHub refuses a larger matrix. */
const MOST_LEGS = 256
const MOST_HOPS = 5
const REFERENCE = /\$\{\{\s*(env|matrix|inputs)\.([\w-]+)(?:\.([\w.-]+))?\s*\}\}/g

function agrees(leg: Leg, entries: readonly Field[]): boolean {
  return entries.every(({ name, text }) => leg.get(name)?.text === text)
}

function extended(leg: Leg, entries: readonly Field[]): Leg {
  return new Map([...leg, ...entries.map((entry) => [entry.name, entry] as const)])
}

/** An `include` joins each combination whose own values it leaves as they are, or else makes a job of its own. */
function legsOf(matrix: Field): Leg[] {
  const axes = matrix.children.filter(({ name }) => name !== 'include' && name !== 'exclude')
  let legs: Leg[] = axes.length ? [new Map()] : []
  for (const axis of axes) {
    const values = axis.children.length ? axis.children.slice(0, MOST_LEGS) : [axis]
    legs = legs.flatMap((leg) => values.map((value) => new Map([...leg, [axis.name, value]]))).slice(0, MOST_LEGS)
  }
  legs = legs.filter((leg) => !matrix.child('exclude').children.some(({ children }) => agrees(leg, children)))
  const added: Leg[] = []
  for (const { children } of matrix.child('include').children.slice(0, MOST_LEGS)) {
    const onAxes = children.filter(({ name }) => axes.some((axis) => axis.name === name))
    if (!legs.some((leg) => agrees(leg, onAxes))) added.push(extended(new Map(), children))
    legs = legs.map((leg) => (agrees(leg, onAxes) ? extended(leg, children) : leg))
  }
  return legs.length + added.length ? [...legs, ...added] : [new Map()]
}

/** YAML 1.1 reads the key `on` as `true`. */
function triggersOf(workflow: Field): Field {
  return workflow.children.find(({ name }) => name === 'on' || name === 'true') ?? workflow.child('on')
}

function inputOf(name: string, [step, job, workflow]: readonly [Field, Field, Field], leg: Leg): string | undefined {
  const sourcesOf = (context: string, key: string): (Field | undefined)[] => {
    if (context === 'env') return [step, job, workflow].map((scope) => scope.child('env').child(key))
    if (context === 'matrix') return [leg.get(key)]
    return triggersOf(workflow).children.map((trigger) => trigger.child('inputs').child(key).child('default'))
  }
  let text = step.child('with').child(name).text
  for (let hop = 0; hop < MOST_HOPS; hop++) {
    // Only the first, so that values which refer to each other cannot multiply.
    const [whole, context = '', key = '', path] = text?.matchAll(REFERENCE).next().value ?? []
    const found = sourcesOf(context, key).map((source) => (path ? source?.get(path) : source)?.text)
    const value = found.find((each) => each !== undefined)
    if (!whole || (value === undefined && context !== 'matrix')) break
    if (value === undefined && job.get('strategy.matrix').text) break
    text = text?.replace(whole, () => value ?? '')
  }
  return text?.trim() || undefined
}

export function callsIn(workflow: Field): Call[] {
  return workflow.child('jobs').children.flatMap((job) => {
    const legs = legsOf(job.get('strategy.matrix'))
    return [job, ...job.child('steps').children].flatMap((step) => {
      const uses = step.child('uses').text
      if (!uses) return []
      const about = { job: job.name, uses, isStep: step !== job }
      return legs.map((leg) => ({ ...about, input: (name: string) => inputOf(name, [step, job, workflow], leg) }))
    })
  })
}
