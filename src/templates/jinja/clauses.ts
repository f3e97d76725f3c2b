import type { Expression, Parameter, Statement, Target } from '../tree.ts'
import { JinjaExpressions } from './expressions.ts'
import { operator } from './operators.ts'

/** The parts of tags that bind names: targets, parameters and imports. */
export class JinjaClauses extends JinjaExpressions {
  target(): Target {
    const one = (): Target => {
      if (this.isConstant(this.peek().text)) this.fail('A constant cannot be given a value.')
      if (!this.skips('(')) return this.name()
      const inner = this.nested(() => this.target())
      this.expect(')')
      return inner
    }
    const first = one()
    if (!this.sees(',')) return first
    const targets = [first]
    while (this.skips(',') && !this.sees(')')) targets.push(one())
    return targets
  }

  parameters(): Parameter[] {
    const parameters: Parameter[] = []
    this.expect('(')
    while (!this.skips(')')) {
      if (parameters.length > 0) this.expect(',')
      const name = this.name()
      const fallback = this.skips('=') ? this.expression() : undefined
      if (!fallback && parameters.at(-1)?.[1])
        this.fail('A parameter without a default must come before those with one.')
      parameters.push([name, fallback])
    }
    return parameters
  }

  skipContext(): boolean {
    return this.skipsPair('with', 'context') || this.skipsPair('without', 'context')
  }

  imports(keyword: string, start: number): Statement[] {
    const module: Expression = { kind: 'module', name: this.expression(), place: this.placeFrom(start) }
    const { place } = module
    const statements: Statement[] = []
    this.expect(keyword === 'import' ? 'as' : 'import')
    if (keyword === 'import') statements.push({ kind: 'set', target: this.name(), value: module, place })
    while (!this.skipContext() && keyword === 'from') {
      const name = this.name()
      const value = this.apply(start, operator('item'), [module, this.literal(start, name)])
      statements.push({ kind: 'set', target: this.skips('as') ? this.name() : name, value, place })
      if (this.skipContext() || !this.skips(',')) break
    }
    this.expect('%}')
    return statements
  }
}
