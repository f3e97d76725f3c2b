"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/families/manifests/facts/schemas/MachinePool.json
var versions = ["v1"];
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
				"autoscaling": {
					"type": "map",
					"keys": {
						"maxReplicas": { "type": "integer" },
						"minReplicas": { "type": "integer" }
					},
					"required": ["maxReplicas", "minReplicas"]
				},
				"clusterDeploymentRef": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"labels": {
					"type": "map",
					"each": { "type": "string" }
				},
				"machineLabels": {
					"type": "map",
					"each": { "type": "string" }
				},
				"name": { "type": "string" },
				"platform": {
					"type": "map",
					"keys": {
						"aws": {
							"type": "map",
							"keys": {
								"additionalSecurityGroupIDs": {
									"type": "list",
									"each": { "type": "string" }
								},
								"metadataService": {
									"type": "map",
									"keys": { "authentication": { "type": "string" } }
								},
								"rootVolume": {
									"type": "map",
									"keys": {
										"iops": { "type": "integer" },
										"kmsKeyARN": { "type": "string" },
										"size": { "type": "integer" },
										"type": { "type": "string" }
									},
									"required": ["size", "type"]
								},
								"spotMarketOptions": {
									"type": "map",
									"keys": { "maxPrice": { "type": "string" } }
								},
								"subnets": {
									"type": "list",
									"each": { "type": "string" }
								},
								"type": { "type": "string" },
								"userTags": {
									"type": "map",
									"each": { "type": "string" }
								},
								"zones": {
									"type": "list",
									"each": { "type": "string" }
								},
								"amiID": { "type": "string" }
							},
							"required": ["rootVolume", "type"]
						},
						"azure": {
							"type": "map",
							"keys": {
								"computeSubnet": { "type": "string" },
								"networkResourceGroupName": { "type": "string" },
								"osDisk": {
									"type": "map",
									"keys": {
										"diskEncryptionSet": {
											"type": "map",
											"keys": {
												"name": { "type": "string" },
												"resourceGroup": { "type": "string" },
												"subscriptionId": { "type": "string" }
											},
											"required": ["name", "resourceGroup"]
										},
										"diskSizeGB": {
											"type": "integer",
											"bounds": [0, null]
										},
										"diskType": {
											"type": "string",
											"choices": [
												"Standard_LRS",
												"Premium_LRS",
												"StandardSSD_LRS"
											]
										}
									},
									"required": ["diskSizeGB"]
								},
								"osImage": {
									"type": "map",
									"keys": {
										"offer": { "type": "string" },
										"publisher": { "type": "string" },
										"sku": { "type": "string" },
										"version": { "type": "string" },
										"plan": {
											"type": "string",
											"choices": ["WithPurchasePlan", "NoPurchasePlan"]
										}
									},
									"required": [
										"offer",
										"publisher",
										"sku",
										"version"
									]
								},
								"outboundType": { "type": "string" },
								"type": { "type": "string" },
								"virtualNetwork": { "type": "string" },
								"vmNetworkingType": {
									"type": "string",
									"choices": ["Accelerated", "Basic"]
								},
								"zones": {
									"type": "list",
									"each": { "type": "string" }
								},
								"osImageID": { "type": "string" }
							},
							"required": ["osDisk", "type"]
						},
						"gcp": {
							"type": "map",
							"keys": {
								"networkProjectID": { "type": "string" },
								"onHostMaintenance": {
									"type": "string",
									"choices": ["Migrate", "Terminate"]
								},
								"osDisk": {
									"type": "map",
									"keys": {
										"diskSizeGB": {
											"type": "integer",
											"bounds": [16, 65536]
										},
										"diskType": { "type": "string" },
										"encryptionKey": {
											"type": "map",
											"keys": {
												"kmsKey": {
													"type": "map",
													"keys": {
														"keyRing": { "type": "string" },
														"location": { "type": "string" },
														"name": { "type": "string" },
														"projectID": { "type": "string" }
													},
													"required": [
														"keyRing",
														"location",
														"name"
													]
												},
												"kmsKeyServiceAccount": { "type": "string" }
											}
										}
									}
								},
								"secureBoot": {
									"type": "string",
									"choices": ["Enabled", "Disabled"]
								},
								"serviceAccount": { "type": "string" },
								"type": { "type": "string" },
								"userTags": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"key": { "type": "string" },
											"parentID": { "type": "string" },
											"value": { "type": "string" }
										},
										"required": [
											"key",
											"parentID",
											"value"
										]
									}
								},
								"zones": {
									"type": "list",
									"each": { "type": "string" }
								},
								"tags": {
									"type": "list",
									"each": { "type": "string" }
								}
							},
							"required": ["type"]
						},
						"ibmcloud": {
							"type": "map",
							"keys": {
								"bootVolume": {
									"type": "map",
									"keys": { "encryptionKey": { "type": "string" } }
								},
								"dedicatedHosts": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"name": { "type": "string" },
											"profile": { "type": "string" }
										}
									}
								},
								"type": { "type": "string" },
								"zones": {
									"type": "list",
									"each": { "type": "string" }
								}
							}
						},
						"openstack": {
							"type": "map",
							"keys": {
								"additionalSecurityGroupIDs": {
									"type": "list",
									"each": { "type": "string" }
								},
								"flavor": { "type": "string" },
								"rootVolume": {
									"type": "map",
									"keys": {
										"size": { "type": "integer" },
										"type": { "type": "string" }
									},
									"required": ["size", "type"]
								}
							},
							"required": ["flavor"]
						},
						"ovirt": {
							"type": "map",
							"keys": {
								"cpu": {
									"type": "map",
									"keys": {
										"cores": { "type": "integer" },
										"sockets": { "type": "integer" }
									},
									"required": ["cores", "sockets"]
								},
								"memoryMB": { "type": "integer" },
								"osDisk": {
									"type": "map",
									"keys": { "sizeGB": { "type": "integer" } },
									"required": ["sizeGB"]
								},
								"vmType": {
									"type": "string",
									"choices": [
										"",
										"desktop",
										"server",
										"high_performance"
									]
								}
							}
						},
						"vsphere": {
							"type": "map",
							"keys": {
								"coresPerSocket": { "type": "integer" },
								"cpus": { "type": "integer" },
								"memoryMB": { "type": "integer" },
								"osDisk": {
									"type": "map",
									"keys": { "diskSizeGB": { "type": "integer" } }
								},
								"resourcePool": { "type": "string" },
								"dataDisks": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"name": {
												"type": "string",
												"patterns": ["^[a-zA-Z0-9]([-_a-zA-Z0-9]*[a-zA-Z0-9])?$"],
												"bounds": [null, 80]
											},
											"provisioningMode": {
												"type": "string",
												"choices": [
													"Thin",
													"Thick",
													"EagerlyZeroed"
												]
											},
											"sizeGiB": {
												"type": "integer",
												"bounds": [1, 16384]
											}
										},
										"required": ["name", "sizeGiB"]
									},
									"bounds": [null, 29]
								},
								"tagIDs": {
									"type": "list",
									"each": { "type": "string" },
									"bounds": [null, 10]
								},
								"zones": {
									"type": "list",
									"each": { "type": "string" }
								}
							}
						},
						"nutanix": {
							"type": "map",
							"keys": {
								"bootType": {
									"type": "string",
									"choices": [
										"",
										"Legacy",
										"UEFI",
										"SecureBoot"
									]
								},
								"categories": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"key": {
												"type": "string",
												"bounds": [1, 64]
											},
											"value": {
												"type": "string",
												"bounds": [1, 64]
											}
										},
										"required": ["key", "value"]
									}
								},
								"coresPerSocket": { "type": "integer" },
								"cpus": { "type": "integer" },
								"dataDisks": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"dataSource": {
												"type": "map",
												"keys": {
													"name": { "type": "string" },
													"type": {
														"type": "string",
														"choices": ["uuid", "name"]
													},
													"uuid": { "type": "string" }
												},
												"required": ["type"]
											},
											"deviceProperties": {
												"type": "map",
												"keys": {
													"adapterType": {
														"type": "string",
														"choices": [
															"SCSI",
															"IDE",
															"PCI",
															"SATA",
															"SPAPR"
														]
													},
													"deviceIndex": {
														"type": "integer",
														"default": 0,
														"bounds": [0, null]
													},
													"deviceType": {
														"type": "string",
														"default": "Disk",
														"choices": ["Disk", "CDRom"]
													}
												},
												"required": ["adapterType"]
											},
											"diskSize": {
												"type": "int-or-string",
												"patterns": ["^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"]
											},
											"storageConfig": {
												"type": "map",
												"keys": {
													"diskMode": {
														"type": "string",
														"default": "Standard",
														"choices": ["Standard", "Flash"]
													},
													"storageContainer": {
														"type": "map",
														"keys": {
															"type": {
																"type": "string",
																"choices": ["uuid"]
															},
															"uuid": { "type": "string" }
														},
														"required": ["type"]
													}
												}
											}
										},
										"required": ["diskSize"]
									}
								},
								"failureDomains": {
									"type": "list",
									"each": { "type": "string" }
								},
								"gpus": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"deviceID": { "type": "integer" },
											"name": { "type": "string" },
											"type": {
												"type": "string",
												"choices": ["Name", "DeviceID"]
											}
										},
										"required": ["type"]
									}
								},
								"memoryMiB": { "type": "integer" },
								"osDisk": {
									"type": "map",
									"keys": { "diskSizeGiB": { "type": "integer" } }
								},
								"project": {
									"type": "map",
									"keys": {
										"name": { "type": "string" },
										"type": {
											"type": "string",
											"choices": ["uuid", "name"]
										},
										"uuid": { "type": "string" }
									},
									"required": ["type"]
								}
							}
						}
					}
				},
				"replicas": { "type": "integer" },
				"taints": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"effect": { "type": "string" },
							"key": { "type": "string" },
							"timeAdded": { "type": "string" },
							"value": { "type": "string" }
						},
						"required": ["effect", "key"]
					}
				}
			},
			"required": [
				"clusterDeploymentRef",
				"name",
				"platform"
			]
		},
		"status": {}
	}
};
var MachinePool_default = {
	versions,
	schema
};
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return MachinePool_default;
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
