autoInstallPeers: false
ignoreScripts: true
nodeLinker: hoisted
