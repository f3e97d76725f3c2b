/** The least that a node of one role needs. */
export interface NodeSize {
  readonly role: string
  readonly vcpus: number
  readonly memoryGiB: number
}

export const CONTROL_PLANE: NodeSize = { role: 'control plane', vcpus: 4, memoryGiB: 16 }
export const COMPUTE: NodeSize = { role: 'compute', vcpus: 2, memoryGiB: 8 }
