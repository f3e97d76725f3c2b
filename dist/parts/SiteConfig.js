"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/families/manifests/facts/schemas/SiteConfig.json
var versions = ["v1", "v2"];
var schema = {
	"type": "map",
	"keys": {
		"apiVersion": { "type": "scalar" },
		"kind": { "type": "scalar" },
		"metadata": {},
		"spec": {
			"type": "map",
			"keys": {
				"pullSecretRef": {
					"type": "map",
					"keys": { "name": { "type": "scalar" } }
				},
				"clusterImageSetNameRef": { "type": "scalar" },
				"sshPublicKey": { "type": "scalar" },
				"sshPrivateKeySecretRef": {
					"type": "map",
					"keys": { "name": { "type": "scalar" } }
				},
				"clusters": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"apiVIP": { "type": "scalar" },
							"ingressVIP": { "type": "scalar" },
							"apiVIPs": {
								"type": "list",
								"each": { "type": "scalar" }
							},
							"ingressVIPs": {
								"type": "list",
								"each": { "type": "scalar" }
							},
							"clusterName": { "type": "scalar" },
							"holdInstallation": { "type": "switch" },
							"additionalNTPSources": {
								"type": "list",
								"each": { "type": "scalar" }
							},
							"nodes": {
								"type": "list",
								"each": {
									"type": "map",
									"keys": {
										"bmcAddress": { "type": "scalar" },
										"bootMACAddress": {
											"type": "scalar",
											"patterns": ["[0-9a-fA-F]{2}(:[0-9a-fA-F]{2}){5}"]
										},
										"automatedCleaningMode": {
											"type": "scalar",
											"choices": ["metadata", "disabled"]
										},
										"rootDeviceHints": {
											"type": "map",
											"keys": {
												"deviceName": { "type": "string" },
												"hctl": { "type": "string" },
												"minSizeGigabytes": {
													"type": "integer",
													"bounds": [0, null]
												},
												"model": { "type": "string" },
												"rotational": { "type": "boolean" },
												"serialNumber": { "type": "string" },
												"vendor": { "type": "string" },
												"wwn": { "type": "string" },
												"wwnVendorExtension": { "type": "string" },
												"wwnWithExtension": { "type": "string" }
											}
										},
										"cpuset": { "type": "scalar" },
										"nodeNetwork": {
											"type": "map",
											"keys": {
												"config": {
													"type": "map",
													"each": {}
												},
												"interfaces": {
													"type": "list",
													"each": {
														"type": "map",
														"keys": {
															"name": { "type": "scalar" },
															"macAddress": { "type": "scalar" }
														}
													}
												}
											}
										},
										"nodeLabels": {
											"type": "map",
											"each": { "type": "scalar" }
										},
										"hostName": { "type": "scalar" },
										"bmcCredentialsName": {
											"type": "map",
											"keys": { "name": { "type": "scalar" } }
										},
										"bootMode": {
											"type": "scalar",
											"choices": [
												"UEFI",
												"UEFISecureBoot",
												"legacy"
											]
										},
										"userData": {
											"type": "map",
											"each": {}
										},
										"installerArgs": { "type": "scalar" },
										"ignitionConfigOverride": { "type": "scalar" },
										"role": { "type": "scalar" },
										"crTemplates": {
											"type": "map",
											"each": { "type": "scalar" }
										},
										"crAnnotations": {
											"type": "map",
											"keys": { "add": {
												"type": "map",
												"each": {
													"type": "map",
													"each": { "type": "scalar" }
												}
											} }
										},
										"crSuppression": {
											"type": "list",
											"each": { "type": "scalar" }
										},
										"biosConfigRef": {
											"type": "map",
											"keys": { "filePath": { "type": "scalar" } }
										},
										"diskPartition": {
											"type": "list",
											"each": {
												"type": "map",
												"keys": {
													"device": { "type": "scalar" },
													"partitions": {
														"type": "list",
														"each": {
															"type": "map",
															"keys": {
																"mount_point": { "type": "scalar" },
																"size": { "type": "integer" },
																"start": { "type": "integer" },
																"file_system_format": { "type": "scalar" }
															}
														}
													}
												}
											}
										},
										"ironicInspect": { "type": "scalar" }
									}
								}
							},
							"machineNetwork": {
								"type": "list",
								"each": {
									"type": "map",
									"keys": { "cidr": { "type": "scalar" } }
								}
							},
							"serviceNetwork": {
								"type": "list",
								"each": { "type": "scalar" }
							},
							"clusterLabels": {
								"type": "map",
								"each": { "type": "scalar" }
							},
							"networkType": { "type": "scalar" },
							"installConfigOverrides": { "type": "scalar" },
							"clusterNetwork": {
								"type": "list",
								"each": {
									"type": "map",
									"keys": {
										"cidr": { "type": "scalar" },
										"hostPrefix": { "type": "integer" }
									}
								}
							},
							"ignitionConfigOverride": { "type": "scalar" },
							"diskEncryption": {
								"type": "map",
								"keys": {
									"type": { "type": "scalar" },
									"tang": {
										"type": "list",
										"each": {
											"type": "map",
											"keys": {
												"url": { "type": "scalar" },
												"thumbprint": { "type": "scalar" }
											}
										}
									},
									"tpm2": {
										"type": "map",
										"keys": { "pcrList": { "type": "scalar" } }
									}
								}
							},
							"proxy": {
								"type": "map",
								"keys": {
									"httpProxy": { "type": "scalar" },
									"httpsProxy": { "type": "scalar" },
									"noProxy": { "type": "scalar" }
								}
							},
							"extraManifestPath": { "type": "scalar" },
							"clusterImageSetNameRef": { "type": "scalar" },
							"biosConfigRef": {
								"type": "map",
								"keys": { "filePath": { "type": "scalar" } }
							},
							"extraManifests": {
								"type": "map",
								"keys": {
									"searchPaths": {
										"type": "list",
										"each": { "type": "scalar" }
									},
									"filter": {
										"type": "map",
										"keys": {
											"inclusionDefault": { "type": "scalar" },
											"exclude": {
												"type": "list",
												"each": { "type": "scalar" }
											},
											"include": {
												"type": "list",
												"each": { "type": "scalar" }
											}
										}
									}
								}
							},
							"cpuPartitioningMode": { "type": "scalar" },
							"extramanifestonly": { "type": "switch" },
							"nummasters": { "type": "integer" },
							"numworkers": { "type": "integer" },
							"clustertype": { "type": "scalar" },
							"crTemplates": {
								"type": "map",
								"each": { "type": "scalar" }
							},
							"crAnnotations": {
								"type": "map",
								"keys": { "add": {
									"type": "map",
									"each": {
										"type": "map",
										"each": { "type": "scalar" }
									}
								} }
							},
							"crSuppression": {
								"type": "list",
								"each": { "type": "scalar" }
							},
							"mergeDefaultMachineConfigs": { "type": "switch" },
							"siteConfigMap": {
								"type": "map",
								"keys": {
									"name": { "type": "scalar" },
									"namespace": { "type": "scalar" },
									"data": {
										"type": "map",
										"each": { "type": "scalar" }
									}
								}
							},
							"manifestsconfigmaprefs": {
								"type": "list",
								"each": {
									"type": "map",
									"keys": { "name": { "type": "scalar" } }
								}
							}
						}
					}
				},
				"baseDomain": { "type": "scalar" },
				"crTemplates": {
					"type": "map",
					"each": { "type": "scalar" }
				},
				"crAnnotations": {
					"type": "map",
					"keys": { "add": {
						"type": "map",
						"each": {
							"type": "map",
							"each": { "type": "scalar" }
						}
					} }
				},
				"biosConfigRef": {
					"type": "map",
					"keys": { "filePath": { "type": "scalar" } }
				}
			}
		}
	}
};
var SiteConfig_default = {
	versions,
	schema
};
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return SiteConfig_default;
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
