"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/families/manifests/facts/schemas/AgentClusterInstall.json
var versions = ["v1beta1"];
var schema = {
	"type": "map",
	"keys": {
		"apiVersion": {},
		"kind": {},
		"metadata": {
			"type": "map",
			"keys": {
				"name": { "type": "string" },
				"generateName": { "type": "string" },
				"namespace": { "type": "string" },
				"labels": {
					"type": "map",
					"each": { "type": "string" }
				},
				"annotations": {
					"type": "map",
					"each": { "type": "string" }
				},
				"finalizers": {
					"type": "list",
					"each": { "type": "string" }
				},
				"ownerReferences": {
					"type": "list",
					"each": {}
				},
				"uid": {},
				"resourceVersion": {},
				"generation": {},
				"selfLink": {},
				"creationTimestamp": {},
				"deletionTimestamp": {},
				"deletionGracePeriodSeconds": {},
				"managedFields": {}
			}
		},
		"spec": {
			"type": "map",
			"keys": {
				"apiVIP": { "type": "string" },
				"apiVIPs": {
					"type": "list",
					"each": { "type": "string" },
					"bounds": [null, 2]
				},
				"clusterDeploymentRef": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"clusterMetadata": {
					"type": "map",
					"keys": {
						"adminKubeconfigSecretRef": {
							"type": "map",
							"keys": { "name": {
								"type": "string",
								"default": ""
							} }
						},
						"adminPasswordSecretRef": {
							"type": "map",
							"keys": { "name": {
								"type": "string",
								"default": ""
							} }
						},
						"clusterID": { "type": "string" },
						"infraID": { "type": "string" },
						"platform": {
							"type": "map",
							"keys": {
								"aws": {
									"type": "map",
									"keys": { "hostedZoneRole": { "type": "string" } }
								},
								"azure": {
									"type": "map",
									"keys": { "resourceGroupName": { "type": "string" } },
									"required": ["resourceGroupName"]
								},
								"gcp": {
									"type": "map",
									"keys": { "networkProjectID": { "type": "string" } }
								}
							}
						},
						"metadataJSONSecretRef": {
							"type": "map",
							"keys": { "name": {
								"type": "string",
								"default": ""
							} }
						}
					},
					"required": [
						"adminKubeconfigSecretRef",
						"clusterID",
						"infraID"
					]
				},
				"compute": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"hyperthreading": {
								"type": "string",
								"default": "Enabled",
								"choices": [
									"",
									"Enabled",
									"Disabled"
								]
							},
							"name": { "type": "string" }
						},
						"required": ["name"]
					}
				},
				"controlPlane": {
					"type": "map",
					"keys": {
						"hyperthreading": {
							"type": "string",
							"default": "Enabled",
							"choices": [
								"",
								"Enabled",
								"Disabled"
							]
						},
						"name": { "type": "string" }
					},
					"required": ["name"]
				},
				"diskEncryption": {
					"type": "map",
					"keys": {
						"enableOn": {
							"type": "string",
							"default": "none",
							"choices": [
								"none",
								"all",
								"masters",
								"workers",
								"arbiters",
								"masters,arbiters",
								"masters,workers",
								"arbiters,workers",
								"masters,arbiters,workers"
							]
						},
						"mode": {
							"type": "string",
							"choices": ["tpmv2", "tang"]
						},
						"tangServers": { "type": "string" }
					}
				},
				"external": {
					"type": "map",
					"keys": {
						"cloudControllerManager": {
							"type": "string",
							"default": ""
						},
						"platformName": {
							"type": "string",
							"default": "Unknown"
						}
					}
				},
				"holdInstallation": { "type": "boolean" },
				"ignitionEndpoint": {
					"type": "map",
					"keys": {
						"caCertificateReference": {
							"type": "map",
							"keys": {
								"name": { "type": "string" },
								"namespace": { "type": "string" }
							},
							"required": ["name", "namespace"]
						},
						"url": { "type": "string" }
					}
				},
				"imageSetRef": {
					"type": "map",
					"keys": { "name": { "type": "string" } },
					"required": ["name"]
				},
				"ingressVIP": { "type": "string" },
				"ingressVIPs": {
					"type": "list",
					"each": { "type": "string" },
					"bounds": [null, 2]
				},
				"loadBalancer": {
					"type": "map",
					"keys": { "type": {
						"type": "string",
						"default": "ClusterManaged",
						"choices": ["ClusterManaged", "UserManaged"]
					} }
				},
				"manifestsConfigMapRef": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"manifestsConfigMapRefs": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": { "name": { "type": "string" } },
						"required": ["name"]
					}
				},
				"mastersSchedulable": { "type": "boolean" },
				"mirrorRegistryRef": {
					"type": "map",
					"keys": {
						"name": { "type": "string" },
						"namespace": { "type": "string" }
					},
					"required": ["name", "namespace"]
				},
				"networking": {
					"type": "map",
					"keys": {
						"clusterNetwork": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": {
									"cidr": { "type": "string" },
									"hostPrefix": { "type": "integer" }
								},
								"required": ["cidr"]
							}
						},
						"machineNetwork": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": { "cidr": { "type": "string" } },
								"required": ["cidr"]
							}
						},
						"networkType": {
							"type": "string",
							"choices": [
								"OpenShiftSDN",
								"OVNKubernetes",
								"CiscoACI",
								"Cilium",
								"Calico",
								"None"
							]
						},
						"serviceNetwork": {
							"type": "list",
							"each": { "type": "string" }
						},
						"userManagedNetworking": { "type": "boolean" }
					}
				},
				"platformType": {
					"type": "string",
					"choices": [
						"",
						"BareMetal",
						"None",
						"VSphere",
						"Nutanix",
						"External"
					]
				},
				"provisionRequirements": {
					"type": "map",
					"keys": {
						"controlPlaneAgents": { "type": "integer" },
						"workerAgents": {
							"type": "integer",
							"bounds": [0, null]
						},
						"arbiterAgents": {
							"type": "integer",
							"bounds": [0, null]
						}
					},
					"required": ["controlPlaneAgents"]
				},
				"proxy": {
					"type": "map",
					"keys": {
						"httpProxy": { "type": "string" },
						"httpsProxy": { "type": "string" },
						"noProxy": { "type": "string" }
					}
				},
				"sshPublicKey": { "type": "string" },
				"arbiter": {
					"type": "map",
					"keys": {
						"hyperthreading": {
							"type": "string",
							"default": "Enabled",
							"choices": [
								"",
								"Enabled",
								"Disabled"
							]
						},
						"name": { "type": "string" }
					},
					"required": ["name"]
				},
				"ntpSources": {
					"type": "list",
					"each": { "type": "string" }
				}
			},
			"required": [
				"clusterDeploymentRef",
				"networking",
				"provisionRequirements"
			]
		},
		"status": {}
	},
	"required": ["spec"]
};
var AgentClusterInstall_default = {
	versions,
	schema
};
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return AgentClusterInstall_default;
	}
});
Object.defineProperty(exports, "schema", {
	enumerable: true,
	get: function() {
		return schema;
	}
});
Object.defineProperty(exports, "versions", {
	enumerable: true,
	get: function() {
		return versions;
	}
});
