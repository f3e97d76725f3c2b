"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/families/manifests/facts/schemas/ClusterDeployment.json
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
				"baseDomain": { "type": "string" },
				"boundServiceAccountSigningKeySecretRef": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"certificateBundles": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"certificateSecretRef": {
								"type": "map",
								"keys": { "name": {
									"type": "string",
									"default": ""
								} }
							},
							"generate": { "type": "boolean" },
							"name": { "type": "string" }
						},
						"required": ["certificateSecretRef", "name"]
					}
				},
				"clusterInstallRef": {
					"type": "map",
					"keys": {
						"group": { "type": "string" },
						"kind": { "type": "string" },
						"name": { "type": "string" },
						"version": { "type": "string" }
					},
					"required": [
						"group",
						"kind",
						"name",
						"version"
					]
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
				"clusterName": { "type": "string" },
				"clusterPoolRef": {
					"type": "map",
					"keys": {
						"claimName": { "type": "string" },
						"claimedTimestamp": { "type": "string" },
						"clusterDeploymentCustomization": {
							"type": "map",
							"keys": { "name": {
								"type": "string",
								"default": ""
							} }
						},
						"namespace": { "type": "string" },
						"poolName": { "type": "string" }
					},
					"required": ["namespace", "poolName"]
				},
				"controlPlaneConfig": {
					"type": "map",
					"keys": {
						"apiServerIPOverride": { "type": "string" },
						"apiURLOverride": { "type": "string" },
						"servingCertificates": {
							"type": "map",
							"keys": {
								"additional": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"domain": { "type": "string" },
											"name": { "type": "string" }
										},
										"required": ["domain", "name"]
									}
								},
								"default": { "type": "string" }
							}
						}
					}
				},
				"hibernateAfter": {
					"type": "string",
					"patterns": ["^([0-9]+(\\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$"]
				},
				"ingress": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"domain": { "type": "string" },
							"httpErrorCodePages": {
								"type": "map",
								"keys": { "name": { "type": "string" } },
								"required": ["name"]
							},
							"name": { "type": "string" },
							"namespaceSelector": {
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
							},
							"routeSelector": {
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
							},
							"servingCertificate": { "type": "string" },
							"tuningOptions": {
								"type": "map",
								"keys": {
									"clientFinTimeout": { "type": "string" },
									"clientTimeout": { "type": "string" },
									"configurationManagement": {
										"type": "string",
										"choices": ["Dynamic", "ForkAndReload"]
									},
									"connectTimeout": {
										"type": "string",
										"patterns": ["^(0|([0-9]+(\\.[0-9]+)?(ns|us|µs|μs|ms|s|m|h))+)$"]
									},
									"headerBufferBytes": {
										"type": "integer",
										"bounds": [16384, null]
									},
									"headerBufferMaxRewriteBytes": {
										"type": "integer",
										"bounds": [4096, null]
									},
									"healthCheckInterval": {
										"type": "string",
										"patterns": ["^(0|([0-9]+(\\.[0-9]+)?(ns|us|µs|μs|ms|s|m|h))+)$"]
									},
									"httpKeepAliveTimeout": {
										"type": "string",
										"bounds": [1, 16]
									},
									"maxConnections": { "type": "integer" },
									"reloadInterval": {
										"type": "string",
										"patterns": ["^(0|([0-9]+(\\.[0-9]+)?(ns|us|µs|μs|ms|s|m|h))+)$"]
									},
									"serverFinTimeout": { "type": "string" },
									"serverTimeout": { "type": "string" },
									"threadCount": {
										"type": "integer",
										"bounds": [1, 64]
									},
									"tlsInspectDelay": { "type": "string" },
									"tunnelTimeout": { "type": "string" }
								}
							}
						},
						"required": ["domain", "name"]
					}
				},
				"installAttemptsLimit": { "type": "integer" },
				"installed": { "type": "boolean" },
				"manageDNS": { "type": "boolean" },
				"platform": {
					"type": "map",
					"keys": {
						"agentBareMetal": {
							"type": "map",
							"keys": { "agentSelector": {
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
							} },
							"required": ["agentSelector"]
						},
						"aws": {
							"type": "map",
							"keys": {
								"credentialsAssumeRole": {
									"type": "map",
									"keys": {
										"externalID": { "type": "string" },
										"roleARN": { "type": "string" }
									},
									"required": ["roleARN"]
								},
								"credentialsSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"privateLink": {
									"type": "map",
									"keys": {
										"additionalAllowedPrincipals": {
											"type": "list",
											"each": { "type": "string" }
										},
										"enabled": { "type": "boolean" }
									},
									"required": ["enabled"]
								},
								"region": { "type": "string" },
								"userTags": {
									"type": "map",
									"each": { "type": "string" }
								}
							},
							"required": ["region"]
						},
						"azure": {
							"type": "map",
							"keys": {
								"baseDomainResourceGroupName": { "type": "string" },
								"cloudName": {
									"type": "string",
									"choices": [
										"",
										"AzurePublicCloud",
										"AzureUSGovernmentCloud",
										"AzureChinaCloud",
										"AzureGermanCloud"
									]
								},
								"credentialsSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"region": { "type": "string" }
							},
							"required": ["credentialsSecretRef", "region"]
						},
						"baremetal": {
							"type": "map",
							"keys": { "libvirtSSHPrivateKeySecretRef": {
								"type": "map",
								"keys": { "name": {
									"type": "string",
									"default": ""
								} }
							} },
							"required": ["libvirtSSHPrivateKeySecretRef"]
						},
						"gcp": {
							"type": "map",
							"keys": {
								"credentialsSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"discardLocalSsdOnHibernate": { "type": "boolean" },
								"privateServiceConnect": {
									"type": "map",
									"keys": {
										"enabled": { "type": "boolean" },
										"serviceAttachment": {
											"type": "map",
											"keys": { "subnet": {
												"type": "map",
												"keys": {
													"cidr": { "type": "string" },
													"existing": {
														"type": "map",
														"keys": {
															"name": { "type": "string" },
															"project": { "type": "string" }
														},
														"required": ["name"]
													}
												}
											} }
										}
									},
									"required": ["enabled"]
								},
								"region": { "type": "string" }
							},
							"required": ["region"]
						},
						"ibmcloud": {
							"type": "map",
							"keys": {
								"accountID": { "type": "string" },
								"cisInstanceCRN": { "type": "string" },
								"credentialsSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"region": { "type": "string" }
							},
							"required": ["credentialsSecretRef", "region"]
						},
						"none": { "type": "map" },
						"openstack": {
							"type": "map",
							"keys": {
								"certificatesSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"cloud": { "type": "string" },
								"credentialsSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"trunkSupport": { "type": "boolean" }
							},
							"required": ["cloud", "credentialsSecretRef"]
						},
						"ovirt": {
							"type": "map",
							"keys": {
								"certificatesSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"credentialsSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"ovirt_cluster_id": { "type": "string" },
								"ovirt_network_name": { "type": "string" },
								"storage_domain_id": { "type": "string" }
							},
							"required": [
								"certificatesSecretRef",
								"credentialsSecretRef",
								"ovirt_cluster_id",
								"storage_domain_id"
							]
						},
						"vsphere": {
							"type": "map",
							"keys": {
								"certificatesSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"cluster": { "type": "string" },
								"credentialsSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"datacenter": { "type": "string" },
								"defaultDatastore": { "type": "string" },
								"folder": { "type": "string" },
								"network": { "type": "string" },
								"vCenter": { "type": "string" },
								"infrastructure": {
									"type": "map",
									"keys": {
										"apiVIP": { "type": "string" },
										"apiVIPs": {
											"type": "list",
											"each": { "type": "string" },
											"bounds": [null, 2]
										},
										"cluster": { "type": "string" },
										"clusterOSImage": { "type": "string" },
										"datacenter": { "type": "string" },
										"defaultDatastore": { "type": "string" },
										"defaultMachinePlatform": {
											"type": "map",
											"keys": {
												"coresPerSocket": { "type": "integer" },
												"cpus": { "type": "integer" },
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
												"memoryMB": { "type": "integer" },
												"osDisk": {
													"type": "map",
													"keys": { "diskSizeGB": { "type": "integer" } }
												},
												"zones": {
													"type": "list",
													"each": { "type": "string" }
												}
											}
										},
										"diskType": {
											"type": "string",
											"choices": [
												"",
												"thin",
												"thick",
												"eagerZeroedThick"
											]
										},
										"dnsRecordsType": {
											"type": "string",
											"choices": ["Internal", "External"]
										},
										"failureDomains": {
											"type": "list",
											"each": {
												"type": "map",
												"keys": {
													"name": {
														"type": "string",
														"bounds": [1, 256]
													},
													"region": { "type": "string" },
													"regionType": { "type": "string" },
													"server": {
														"type": "string",
														"bounds": [1, 255]
													},
													"topology": {
														"type": "map",
														"keys": {
															"computeCluster": {
																"type": "string",
																"bounds": [1, 2048]
															},
															"datacenter": {
																"type": "string",
																"bounds": [1, 80]
															},
															"datastore": {
																"type": "string",
																"bounds": [1, 2048]
															},
															"folder": {
																"type": "string",
																"patterns": ["^\\/.*?\\/vm\\/.*?"],
																"bounds": [1, 2048]
															},
															"hostGroup": {
																"type": "string",
																"bounds": [null, 80]
															},
															"networks": {
																"type": "list",
																"each": { "type": "string" },
																"bounds": [1, 10]
															},
															"resourcePool": {
																"type": "string",
																"patterns": ["^\\/.*?\\/host\\/.*?\\/Resources.*"],
																"bounds": [1, 2048]
															},
															"tagIDs": {
																"type": "list",
																"each": { "type": "string" }
															},
															"template": {
																"type": "string",
																"patterns": ["^\\/.*?\\/vm\\/.*?"],
																"bounds": [1, 2048]
															}
														},
														"required": [
															"computeCluster",
															"datacenter",
															"datastore",
															"networks"
														]
													},
													"zone": { "type": "string" },
													"zoneType": { "type": "string" }
												},
												"required": [
													"name",
													"region",
													"server",
													"topology",
													"zone"
												]
											}
										},
										"folder": {
											"type": "string",
											"patterns": ["^\\/.*?\\/vm\\/.*?"]
										},
										"hosts": {
											"type": "list",
											"each": {
												"type": "map",
												"keys": {
													"failureDomain": { "type": "string" },
													"networkDevice": {
														"type": "map",
														"keys": {
															"gateway": { "type": "string" },
															"ipAddrs": {
																"type": "list",
																"each": { "type": "string" }
															},
															"nameservers": {
																"type": "list",
																"each": { "type": "string" }
															}
														},
														"required": ["ipAddrs"]
													},
													"role": {
														"type": "string",
														"choices": [
															"",
															"bootstrap",
															"control-plane",
															"compute"
														]
													}
												},
												"required": ["networkDevice", "role"]
											}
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
												"default": "OpenShiftManagedDefault",
												"choices": ["OpenShiftManagedDefault", "UserManaged"]
											} }
										},
										"network": { "type": "string" },
										"nodeNetworking": {
											"type": "map",
											"keys": {
												"external": {
													"type": "map",
													"keys": {
														"excludeNetworkSubnetCidr": {
															"type": "list",
															"each": { "type": "string" }
														},
														"network": { "type": "string" },
														"networkSubnetCidr": {
															"type": "list",
															"each": { "type": "string" }
														}
													}
												},
												"internal": {
													"type": "map",
													"keys": {
														"excludeNetworkSubnetCidr": {
															"type": "list",
															"each": { "type": "string" }
														},
														"network": { "type": "string" },
														"networkSubnetCidr": {
															"type": "list",
															"each": { "type": "string" }
														}
													}
												}
											}
										},
										"password": { "type": "string" },
										"resourcePool": { "type": "string" },
										"username": { "type": "string" },
										"vCenter": { "type": "string" },
										"vcenters": {
											"type": "list",
											"each": {
												"type": "map",
												"keys": {
													"datacenters": {
														"type": "list",
														"each": { "type": "string" },
														"bounds": [1, null]
													},
													"password": { "type": "string" },
													"port": {
														"type": "integer",
														"default": 443,
														"bounds": [1, 32767]
													},
													"server": {
														"type": "string",
														"bounds": [null, 255]
													},
													"user": { "type": "string" }
												},
												"required": [
													"datacenters",
													"password",
													"server",
													"user"
												]
											},
											"bounds": [1, 3]
										}
									}
								}
							},
							"required": ["certificatesSecretRef", "credentialsSecretRef"]
						},
						"nutanix": {
							"type": "map",
							"keys": {
								"certificatesSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"credentialsSecretRef": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"failureDomains": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"dataSourceImages": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": {
														"name": { "type": "string" },
														"referenceName": { "type": "string" },
														"uuid": { "type": "string" }
													},
													"required": ["uuid"]
												}
											},
											"name": {
												"type": "string",
												"patterns": ["^[0-9A-Za-z_.-@/]+$"],
												"bounds": [1, 64]
											},
											"prismElement": {
												"type": "map",
												"keys": {
													"endpoint": {
														"type": "map",
														"keys": {
															"address": { "type": "string" },
															"port": { "type": "integer" }
														},
														"required": ["address", "port"]
													},
													"name": { "type": "string" },
													"uuid": { "type": "string" }
												},
												"required": ["uuid"]
											},
											"storageContainers": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": {
														"name": { "type": "string" },
														"referenceName": { "type": "string" },
														"uuid": { "type": "string" }
													},
													"required": ["uuid"]
												}
											},
											"subnetUUIDs": {
												"type": "list",
												"each": { "type": "string" },
												"bounds": [1, null]
											}
										},
										"required": [
											"name",
											"prismElement",
											"subnetUUIDs"
										]
									}
								},
								"prismCentral": {
									"type": "map",
									"keys": {
										"address": { "type": "string" },
										"port": { "type": "integer" }
									},
									"required": ["address", "port"]
								}
							},
							"required": ["credentialsSecretRef", "prismCentral"]
						}
					}
				},
				"powerState": {
					"type": "string",
					"choices": [
						"",
						"Running",
						"Hibernating"
					]
				},
				"preserveOnDelete": { "type": "boolean" },
				"provisioning": {
					"type": "map",
					"keys": {
						"imageSetRef": {
							"type": "map",
							"keys": { "name": { "type": "string" } },
							"required": ["name"]
						},
						"installConfigSecretRef": {
							"type": "map",
							"keys": { "name": {
								"type": "string",
								"default": ""
							} }
						},
						"installerEnv": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": {
									"name": { "type": "string" },
									"value": { "type": "string" },
									"valueFrom": {
										"type": "map",
										"keys": {
											"configMapKeyRef": {
												"type": "map",
												"keys": {
													"key": { "type": "string" },
													"name": {
														"type": "string",
														"default": ""
													},
													"optional": { "type": "boolean" }
												},
												"required": ["key"]
											},
											"fieldRef": {
												"type": "map",
												"keys": {
													"apiVersion": { "type": "string" },
													"fieldPath": { "type": "string" }
												},
												"required": ["fieldPath"]
											},
											"resourceFieldRef": {
												"type": "map",
												"keys": {
													"containerName": { "type": "string" },
													"divisor": {
														"type": "int-or-string",
														"patterns": ["^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"]
													},
													"resource": { "type": "string" }
												},
												"required": ["resource"]
											},
											"secretKeyRef": {
												"type": "map",
												"keys": {
													"key": { "type": "string" },
													"name": {
														"type": "string",
														"default": ""
													},
													"optional": { "type": "boolean" }
												},
												"required": ["key"]
											},
											"fileKeyRef": {
												"type": "map",
												"keys": {
													"key": { "type": "string" },
													"optional": {
														"type": "boolean",
														"default": false
													},
													"path": { "type": "string" },
													"volumeName": { "type": "string" }
												},
												"required": [
													"key",
													"path",
													"volumeName"
												]
											}
										}
									}
								},
								"required": ["name"]
							}
						},
						"installerImageOverride": { "type": "string" },
						"manifestsConfigMapRef": {
							"type": "map",
							"keys": { "name": {
								"type": "string",
								"default": ""
							} }
						},
						"manifestsSecretRef": {
							"type": "map",
							"keys": { "name": {
								"type": "string",
								"default": ""
							} }
						},
						"releaseImage": { "type": "string" },
						"sshKnownHosts": {
							"type": "list",
							"each": { "type": "string" }
						},
						"sshPrivateKeySecretRef": {
							"type": "map",
							"keys": { "name": {
								"type": "string",
								"default": ""
							} }
						},
						"customizationRef": {
							"type": "map",
							"keys": { "name": {
								"type": "string",
								"default": ""
							} }
						}
					}
				},
				"pullSecretRef": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				}
			},
			"required": [
				"baseDomain",
				"clusterName",
				"platform"
			]
		},
		"status": {}
	}
};
var ClusterDeployment_default = {
	versions,
	schema
};
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return ClusterDeployment_default;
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
