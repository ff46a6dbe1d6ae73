format: 1
id: workflow
version: "1"
licence: Apache-2.0
description: Approvals, pause and resume, targeted regression, the round limit and typed hand-offs.
profiles:
  compact: [workflow-manual-approval]
