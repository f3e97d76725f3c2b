/** A 4.x inventory with these sections. */
export function workersIn(sections: string): string {
  return `[all:vars]\nopenshift_kubeconfig_path=auth/kubeconfig\n${sections}`
}
