import { describe, expect, it } from 'vitest'
import { nearestChoice } from '../../src/support/nearest.ts'

describe('the nearest choice', () => {
  const regions = ['ca-central-1', 'sa-east-1', 'us-east-1', 'us-east-2', 'eu-west-1']

  it.each([
    ['us-east1', 'us-east-1'],
    ['us-esat-2', 'us-east-2'],
    ['us-east-2a', 'us-east-2'],
    ['us-east-3', undefined],
    ['ca-east-1', undefined],
  ])('of %s is %s', (typed, meant) => {
    expect(nearestChoice(typed, regions)).toBe(meant)
  })
})
