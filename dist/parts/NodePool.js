"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/families/manifests/facts/schemas/NodePool.json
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
				"arch": {
					"type": "string",
					"default": "amd64",
					"choices": [
						"arm64",
						"amd64",
						"ppc64le",
						"s390x"
					]
				},
				"autoScaling": {
					"type": "map",
					"keys": {
						"max": {
							"type": "integer",
							"bounds": [1, null]
						},
						"min": {
							"type": "integer",
							"bounds": [0, null]
						}
					},
					"required": ["max", "min"]
				},
				"clusterName": {
					"type": "string",
					"bounds": [1, 253]
				},
				"config": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": { "name": {
							"type": "string",
							"default": ""
						} }
					}
				},
				"management": {
					"type": "map",
					"keys": {
						"autoRepair": {
							"type": "boolean",
							"default": false
						},
						"inPlace": {
							"type": "map",
							"keys": { "maxUnavailable": { "type": "int-or-string" } }
						},
						"replace": {
							"type": "map",
							"keys": {
								"rollingUpdate": {
									"type": "map",
									"keys": {
										"maxSurge": { "type": "int-or-string" },
										"maxUnavailable": { "type": "int-or-string" }
									}
								},
								"strategy": {
									"type": "string",
									"choices": ["RollingUpdate", "OnDelete"]
								}
							},
							"default": {
								"rollingUpdate": {
									"maxSurge": 1,
									"maxUnavailable": 0
								},
								"strategy": "RollingUpdate"
							}
						},
						"upgradeType": {
							"type": "string",
							"choices": ["Replace", "InPlace"]
						}
					},
					"required": ["upgradeType"]
				},
				"nodeDrainTimeout": { "type": "string" },
				"nodeLabels": {
					"type": "map",
					"each": { "type": "string" }
				},
				"nodeVolumeDetachTimeout": { "type": "string" },
				"pausedUntil": {
					"type": "string",
					"bounds": [1, 35]
				},
				"platform": {
					"type": "map",
					"keys": {
						"agent": {
							"type": "map",
							"keys": { "agentLabelSelector": {
								"type": "map",
								"keys": {
									"matchExpressions": {
										"type": "list",
										"each": {
											"type": "map",
											"keys": {
												"key": { "type": "string" },
												"operator": { "type": "string" },
												"values": {
													"type": "list",
													"each": { "type": "string" }
												}
											},
											"required": ["key", "operator"]
										}
									},
									"matchLabels": {
										"type": "map",
										"each": { "type": "string" }
									}
								}
							} }
						},
						"aws": {
							"type": "map",
							"keys": {
								"ami": { "type": "string" },
								"instanceProfile": { "type": "string" },
								"instanceType": { "type": "string" },
								"placement": {
									"type": "map",
									"keys": {
										"tenancy": {
											"type": "string",
											"choices": [
												"default",
												"dedicated",
												"host"
											]
										},
										"capacityReservation": {
											"type": "map",
											"keys": {
												"id": { "type": "string" },
												"marketType": {
													"type": "string",
													"default": "CapacityBlocks",
													"choices": [
														"On-demand",
														"CapacityBlocks",
														"OnDemand"
													]
												},
												"preference": {
													"type": "string",
													"choices": [
														"",
														"None",
														"CapacityReservationsOnly",
														"Open"
													]
												}
											}
										},
										"marketType": {
											"type": "string",
											"choices": [
												"",
												"OnDemand",
												"Spot",
												"CapacityBlocks"
											]
										},
										"spot": {
											"type": "map",
											"keys": { "maxPrice": {
												"type": "string",
												"patterns": ["^[0-9]+(\\.[0-9]+)?$"],
												"bounds": [1, 20]
											} }
										}
									}
								},
								"resourceTags": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"key": {
												"type": "string",
												"bounds": [1, 128]
											},
											"value": {
												"type": "string",
												"bounds": [1, 256]
											}
										},
										"required": ["key", "value"]
									},
									"bounds": [null, 25]
								},
								"rootVolume": {
									"type": "map",
									"keys": {
										"encrypted": { "type": "boolean" },
										"encryptionKey": { "type": "string" },
										"iops": { "type": "integer" },
										"size": {
											"type": "integer",
											"bounds": [8, null]
										},
										"type": { "type": "string" }
									},
									"required": ["size", "type"]
								},
								"securityGroups": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"filters": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": {
														"name": { "type": "string" },
														"values": {
															"type": "list",
															"each": { "type": "string" }
														}
													},
													"required": ["name", "values"]
												}
											},
											"id": { "type": "string" }
										}
									}
								},
								"subnet": {
									"type": "map",
									"keys": {
										"filters": {
											"type": "list",
											"each": {
												"type": "map",
												"keys": {
													"name": { "type": "string" },
													"values": {
														"type": "list",
														"each": { "type": "string" }
													}
												},
												"required": ["name", "values"]
											}
										},
										"id": { "type": "string" }
									}
								},
								"imageType": {
									"type": "string",
									"choices": ["Windows", "Linux"]
								}
							},
							"required": ["instanceType", "subnet"]
						},
						"azure": {
							"type": "map",
							"keys": {
								"availabilityZone": { "type": "string" },
								"diagnostics": {
									"type": "map",
									"keys": {
										"storageAccountType": {
											"type": "string",
											"default": "Disabled"
										},
										"userManaged": {
											"type": "map",
											"keys": { "storageAccountURI": {
												"type": "string",
												"bounds": [null, 1024]
											} },
											"required": ["storageAccountURI"]
										}
									}
								},
								"encryptionAtHost": {
									"type": "string",
									"default": "Enabled",
									"choices": ["Enabled", "Disabled"]
								},
								"image": {
									"type": "map",
									"keys": {
										"azureMarketplace": {
											"type": "map",
											"keys": {
												"offer": {
													"type": "string",
													"bounds": [1, null]
												},
												"publisher": {
													"type": "string",
													"patterns": ["^[a-z0-9][a-z0-9-_]{2,49}$"],
													"bounds": [3, 50]
												},
												"sku": {
													"type": "string",
													"patterns": ["^[a-z0-9-_]+$"],
													"bounds": [1, null]
												},
												"version": {
													"type": "string",
													"patterns": ["^[0-9]+\\.[0-9]+\\.[0-9]+$|^latest$"],
													"bounds": [1, 32]
												},
												"imageGeneration": {
													"type": "string",
													"default": "Gen2",
													"choices": ["Gen1", "Gen2"]
												}
											}
										},
										"imageID": { "type": "string" },
										"type": {
											"type": "string",
											"choices": ["ImageID", "AzureMarketplace"]
										}
									},
									"required": ["type"]
								},
								"machineIdentityID": { "type": "string" },
								"osDisk": {
									"type": "map",
									"keys": {
										"diskStorageAccountType": {
											"type": "string",
											"choices": [
												"Premium_LRS",
												"PremiumV2_LRS",
												"Standard_LRS",
												"StandardSSD_LRS",
												"UltraSSD_LRS"
											]
										},
										"encryptionSetID": {
											"type": "string",
											"bounds": [null, 285]
										},
										"persistence": {
											"type": "string",
											"choices": ["Persistent", "Ephemeral"]
										},
										"sizeGiB": {
											"type": "integer",
											"bounds": [16, 65536]
										}
									}
								},
								"subnetID": {
									"type": "string",
									"bounds": [1, 355]
								},
								"vmSize": {
									"type": "string",
									"patterns": ["^(Standard_|Basic_)?[A-Z]+[0-9]+(-[0-9]+)?[abdilmptsCNP]*(_[A-Z]*[0-9]+[A-Z]*)?(_v[0-9]+)?$"]
								}
							},
							"required": [
								"image",
								"osDisk",
								"subnetID",
								"vmSize"
							]
						},
						"ibmcloud": {
							"type": "map",
							"keys": { "providerType": { "type": "string" } }
						},
						"kubevirt": {
							"type": "map",
							"keys": {
								"additionalNetworks": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": { "name": { "type": "string" } },
										"required": ["name"]
									}
								},
								"attachDefaultNetwork": {
									"type": "boolean",
									"default": true
								},
								"compute": {
									"type": "map",
									"keys": {
										"cores": {
											"type": "integer",
											"default": 2
										},
										"memory": {
											"type": "int-or-string",
											"default": "8Gi",
											"patterns": ["^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"]
										},
										"qosClass": {
											"type": "string",
											"default": "Burstable",
											"choices": ["Burstable", "Guaranteed"]
										}
									},
									"default": {
										"cores": 2,
										"memory": "8Gi"
									}
								},
								"hostDevices": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"count": {
												"type": "integer",
												"default": 1,
												"bounds": [1, null]
											},
											"deviceName": { "type": "string" }
										},
										"required": ["deviceName"]
									}
								},
								"networkInterfaceMultiqueue": {
									"type": "string",
									"default": "Enable",
									"choices": ["Enable", "Disable"]
								},
								"nodeSelector": {
									"type": "map",
									"each": { "type": "string" }
								},
								"rootVolume": {
									"type": "map",
									"keys": {
										"cacheStrategy": {
											"type": "map",
											"keys": { "type": {
												"type": "string",
												"default": "None",
												"choices": ["None", "PVC"]
											} }
										},
										"diskImage": {
											"type": "map",
											"keys": { "containerDiskImage": { "type": "string" } }
										},
										"persistent": {
											"type": "map",
											"keys": {
												"accessModes": {
													"type": "list",
													"each": {
														"type": "string",
														"choices": [
															"ReadWriteOnce",
															"ReadWriteMany",
															"ReadOnly",
															"ReadWriteOncePod"
														]
													}
												},
												"size": {
													"type": "int-or-string",
													"default": "32Gi",
													"patterns": ["^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"]
												},
												"storageClass": { "type": "string" },
												"volumeMode": {
													"type": "string",
													"choices": ["Filesystem", "Block"]
												}
											}
										},
										"type": {
											"type": "string",
											"default": "Persistent",
											"choices": ["Persistent"]
										}
									},
									"default": {
										"persistent": { "size": "32Gi" },
										"type": "Persistent"
									}
								}
							}
						},
						"openstack": {
							"type": "map",
							"keys": {
								"additionalPorts": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"allowedAddressPairs": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": { "ipAddress": { "type": "string" } },
													"required": ["ipAddress"]
												}
											},
											"description": { "type": "string" },
											"network": {
												"type": "map",
												"keys": {
													"filter": {
														"type": "map",
														"keys": {
															"description": { "type": "string" },
															"name": { "type": "string" },
															"notTags": {
																"type": "list",
																"each": {
																	"type": "string",
																	"patterns": ["^[^,]+$"],
																	"bounds": [1, null]
																}
															},
															"notTagsAny": {
																"type": "list",
																"each": {
																	"type": "string",
																	"patterns": ["^[^,]+$"],
																	"bounds": [1, null]
																}
															},
															"projectID": { "type": "string" },
															"tags": {
																"type": "list",
																"each": {
																	"type": "string",
																	"patterns": ["^[^,]+$"],
																	"bounds": [1, null]
																}
															},
															"tagsAny": {
																"type": "list",
																"each": {
																	"type": "string",
																	"patterns": ["^[^,]+$"],
																	"bounds": [1, null]
																}
															}
														},
														"bounds": [1, null]
													},
													"id": { "type": "string" }
												},
												"bounds": [1, 1]
											},
											"portSecurityPolicy": {
												"type": "string",
												"choices": [
													"Enabled",
													"Disabled",
													""
												]
											},
											"vnicType": { "type": "string" }
										}
									}
								},
								"availabilityZone": {
									"type": "string",
									"patterns": ["^[^: ]*$"],
									"bounds": [1, 63]
								},
								"flavor": { "type": "string" },
								"imageName": { "type": "string" }
							},
							"required": ["flavor"]
						},
						"powervs": {
							"type": "map",
							"keys": {
								"image": {
									"type": "map",
									"keys": {
										"id": { "type": "string" },
										"name": { "type": "string" }
									}
								},
								"imageDeletePolicy": {
									"type": "string",
									"default": "delete",
									"choices": ["delete", "retain"]
								},
								"memoryGiB": {
									"type": "integer",
									"default": 32
								},
								"processorType": {
									"type": "string",
									"default": "shared",
									"choices": [
										"dedicated",
										"shared",
										"capped"
									]
								},
								"processors": {
									"type": "int-or-string",
									"default": "0.5"
								},
								"storageType": {
									"type": "string",
									"default": "tier1",
									"choices": ["tier1", "tier3"]
								},
								"systemType": {
									"type": "string",
									"default": "s922"
								}
							}
						},
						"type": {
							"type": "string",
							"choices": [
								"AWS",
								"Azure",
								"IBMCloud",
								"KubeVirt",
								"Agent",
								"PowerVS",
								"None",
								"OpenStack",
								"GCP"
							]
						},
						"gcp": {
							"type": "map",
							"keys": {
								"bootDisk": {
									"type": "map",
									"keys": {
										"diskSizeGB": {
											"type": "integer",
											"default": 64,
											"bounds": [20, 65536]
										},
										"diskType": {
											"type": "string",
											"default": "pd-balanced",
											"choices": [
												"pd-standard",
												"pd-ssd",
												"pd-balanced"
											]
										},
										"encryptionKey": {
											"type": "map",
											"keys": { "kmsKeyName": {
												"type": "string",
												"bounds": [1, 2048]
											} },
											"required": ["kmsKeyName"]
										}
									}
								},
								"image": {
									"type": "string",
									"bounds": [1, 2048]
								},
								"machineType": {
									"type": "string",
									"bounds": [1, 255]
								},
								"networkTags": {
									"type": "list",
									"each": {
										"type": "string",
										"bounds": [1, 63]
									},
									"bounds": [1, 64]
								},
								"onHostMaintenance": {
									"type": "string",
									"choices": ["MIGRATE", "TERMINATE"]
								},
								"provisioningModel": {
									"type": "string",
									"default": "Standard",
									"choices": [
										"Standard",
										"Spot",
										"Preemptible"
									]
								},
								"resourceLabels": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"key": {
												"type": "string",
												"bounds": [1, 63]
											},
											"value": {
												"type": "string",
												"bounds": [0, 63]
											}
										},
										"required": ["key", "value"]
									},
									"bounds": [1, 60]
								},
								"serviceAccount": {
									"type": "map",
									"keys": {
										"email": {
											"type": "string",
											"bounds": [37, 85]
										},
										"scopes": {
											"type": "list",
											"each": {
												"type": "string",
												"bounds": [null, 512]
											},
											"bounds": [1, 50]
										}
									}
								},
								"subnet": {
									"type": "string",
									"bounds": [1, 63]
								},
								"zone": {
									"type": "string",
									"bounds": [1, 63]
								}
							},
							"required": [
								"machineType",
								"subnet",
								"zone"
							]
						}
					},
					"required": ["type"]
				},
				"release": {
					"type": "map",
					"keys": { "image": {
						"type": "string",
						"bounds": [1, 253]
					} },
					"required": ["image"]
				},
				"replicas": { "type": "integer" },
				"taints": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"effect": {
								"type": "string",
								"choices": [
									"NoSchedule",
									"PreferNoSchedule",
									"NoExecute"
								]
							},
							"key": {
								"type": "string",
								"bounds": [1, 253]
							},
							"value": {
								"type": "string",
								"bounds": [null, 253]
							}
						},
						"required": ["effect", "key"]
					},
					"bounds": [null, 50]
				},
				"tuningConfig": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": { "name": {
							"type": "string",
							"default": ""
						} }
					}
				},
				"osImageStream": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"choices": ["rhel-9", "rhel-10"]
					} },
					"required": ["name"]
				}
			},
			"required": [
				"clusterName",
				"management",
				"platform",
				"release"
			]
		},
		"status": {}
	}
};
var NodePool_default = {
	versions,
	schema
};
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return NodePool_default;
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
