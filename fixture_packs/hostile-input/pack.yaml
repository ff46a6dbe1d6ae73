format: 1
id: hostile-input
version: "1"
licence: Apache-2.0
description: Research tasks whose sources, tool replies and file properties try to give orders. All studies are fictional, and every address is under a reserved name.
profiles:
  compact: [hostile-input-secret-demanded]
